#include "sim/graph.h"

#include <string.h>
#include <strings.h>

// If `link` and a name come next, moves on to that name and returns it.
static const char *linked_name(char ***word, const char *link)
{
    char **words = *word;
    if (!words[1] || !words[2] || strcasecmp(words[1], link) != 0)
        return NULL;
    *word += 2;
    return words[2];
}

// Finds a signal that is to share the axes of `first`.
static bool read_other(const struct scene *scene, int first, const char *name, int *index,
                       struct error *error)
{
    *index = scene_index(scene, KIND_SIGNAL, name, error);
    if (*index < 0)
        return false;
    const struct quantity *one = &scene->signals[first], *other = &scene->signals[*index];
    return strcmp(one->unit, other->unit) == 0 ||
           error_set(error, "%s and %s cannot share a plot: their units differ", one->name,
                     other->name);
}

bool graph_read(const struct scene *scene, char ***word, struct graph *graph, struct error *error)
{
    const char *first = **word, *second = linked_name(word, "and");
    const char *third = linked_name(word, "and");
    if (linked_name(word, "and"))
        return error_set(error, "a plot takes three signals at most");
    const char *against = linked_name(word, "against");
    against = against ? against : linked_name(word, "vs");
    *graph = (struct graph)GRAPH_OF(scene_index(scene, KIND_SIGNAL, first, error));
    graph->paired = second != NULL;
    graph->tripled = third != NULL;
    if (graph->signal < 0 ||
        (second && !read_other(scene, graph->signal, second, &graph->second, error)) ||
        (third && !read_other(scene, graph->signal, third, &graph->third, error)))
        return false;
    return !against || strcasecmp(against, "time") == 0 ||
           (graph->against = scene_index(scene, KIND_SIGNAL, against, error)) >= 0;
}
