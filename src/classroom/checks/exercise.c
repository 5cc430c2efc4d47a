#include "classroom/checks/exercise.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/paths.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct exercise_set exercise_set_built_in(void)
{
    struct exercise_set exercises = {exercise_list, 0};
    while (exercise_list[exercises.count])
        exercises.count++;
    return exercises;
}

int exercise_find(struct exercise_set exercises, const char *name, struct error *error)
{
    const char *last = paths_name(name);
    last += text_starts_with(last, "law_") ? strlen("law_") : 0;
    char *bare = mem_substring(last, strlen(last) - (text_ends_with(last, ".c") ? 2 : 0));
    const char **names = mem_alloc((size_t)exercises.count + 1, sizeof *names);
    for (int i = 0; i < exercises.count; i++)
        names[i] = exercises.items[i]->name;
    int index = nearest_find(names, bare, "exercise", error);
    free(names);
    free(bare);
    return index;
}

static bool choose_one(struct exercise_set exercises, bool *chosen, const char *name,
                       struct error *error)
{
    struct nearest nearest = {.typed = name};
    int index = exercise_find(exercises, name, error);
    bool found = false;
    for (int i = 0; i < exercises.count; i++) {
        if (i == index || strcasecmp(name, exercises.items[i]->lesson) == 0)
            chosen[i] = found = true;
        nearest_offer(&nearest, exercises.items[i]->lesson);
        nearest_offer(&nearest, exercises.items[i]->name);
    }
    // Far from every name, it is more likely a lesson that has none than a slip.
    if (!found && nearest.distance > (int)strlen(name))
        return error_set(error, "'%.80s' is neither an exercise nor a lesson that has any", name);
    return found || nearest_error(&nearest, "lesson or exercise", error);
}

bool exercise_choose(struct exercise_set exercises, bool *chosen, const char *names,
                     struct error *error)
{
    char *copy = mem_string(names), *rest = NULL, *name = strtok_r(copy, ", ", &rest);
    bool ok = name || error_set(error, "no lesson or exercise is named");
    for (; ok && name; name = strtok_r(NULL, ", ", &rest))
        ok = choose_one(exercises, chosen, name, error);
    free(copy);
    return ok;
}

int exercise_check_count(const struct exercise *exercise)
{
    int count = 0;
    while (exercise->checks[count])
        count++;
    return count;
}

void exercise_add_values(struct buf *out, const char *pattern, const double *values)
{
    for (; *pattern; pattern++) {
        if (*pattern != '#')
            buf_add_bytes(out, pattern, 1);
        else if (isnan(*values++))
            buf_add(out, "NaN");
        else
            buf_addf(out, "%.6g", values[-1] + 0.0);
    }
}

void exercise_show(struct buf *text, const struct exercise *exercise, const double *in,
                   const double *out)
{
    if (exercise->show)
        exercise->show(text, in, out);
    else
        exercise_add_values(text, out ? exercise->result : exercise->given, out ? out : in);
}
