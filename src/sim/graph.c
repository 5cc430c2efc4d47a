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

static bool read_second(const struct scene *scene, const char *name, struct graph *graph,
                        struct error *error)
{
    graph->paired = true;
    graph->second = scene_index(scene, KIND_SIGNAL, name, error);
    if (graph->second < 0)
        return false;
    const struct quantity *first = &scene->signals[graph->signal];
    const struct quantity *second = &scene->signals[graph->second];
    return strcmp(first->unit, second->unit) == 0 ||
           error_set(error, "%s and %s cannot share a plot: their units differ", first->name,
                     second->name);
}

bool graph_read(const struct scene *scene, char ***word, struct graph *graph, struct error *error)
{
    const char *first = **word, *second = linked_name(word, "and");
    if (second && linked_name(word, "and"))
        return error_set(error, "a plot takes two signals at most");
    const char *against = linked_name(word, "against");
    against = against ? against : linked_name(word, "vs");
    *graph = (struct graph)GRAPH_OF(scene_index(scene, KIND_SIGNAL, first, error));
    if (graph->signal < 0 || (second && !read_second(scene, second, graph, error)))
        return false;
    return !against || strcasecmp(against, "time") == 0 ||
           (graph->against = scene_index(scene, KIND_SIGNAL, against, error)) >= 0;
}
