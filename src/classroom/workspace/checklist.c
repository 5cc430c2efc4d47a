#include "classroom/workspace/checklist.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/nearest.h"
#include "classroom/assignment/answers.h"
#include "classroom/workspace/manifest.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void add_entry(struct checklist *list, struct checklist_entry entry)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->entries[i].name, entry.name) == 0)
            return;
    *MEM_APPEND(list->entries, list->count) = entry;
}

static void add_exercise(struct checklist *list, const struct exercise *exercise, double points)
{
    add_entry(list, (struct checklist_entry){exercise->name, points, .exercise = exercise});
}

static bool add_item(struct checklist *list, const struct manifest_item *item, struct error *error)
{
    if (item->label) {
        add_entry(list, (struct checklist_entry){item->name, item->points, .task = item});
        return true;
    }
    struct exercise_set exercises = exercise_set_built_in();
    int index = exercise_find(exercises, item->name, error);
    if (index >= 0)
        add_exercise(list, exercises.items[index], item->points);
    return index >= 0 ||
           error_set(error, "kit/ has no checks for %s; to renew it: mechtutor workspace .",
                     item->name);
}

// From the first manifest that has it.
static const struct manifest_item *find_item(const struct checklist *list, const char *name)
{
    const struct manifest_item *item =
        list->assignment ? manifest_find(list->assignment, name) : NULL;
    for (int i = 0; !item && i < list->manifests.count; i++)
        item = manifest_find(&list->manifests.list[i], name);
    return item;
}

static bool is_here(const struct checklist *list, const struct exercise *exercise)
{
    char *path = checklist_file(&(struct checklist_entry){.exercise = exercise});
    bool here = manifests_hold(&list->manifests, exercise->name) || file_exists(path);
    free(path);
    return here;
}

// Marks the exercises that a name stands for, or adds the task that it is.
static bool choose_name(struct checklist *list, bool *chosen, const char *name, struct error *error)
{
    const struct manifest_item *item = find_item(list, name);
    if (item && item->label)
        return add_item(list, item, error);
    struct exercise_set exercises = exercise_set_built_in();
    bool *named = mem_alloc((size_t)exercises.count, sizeof *named), any = false;
    bool known = exercise_choose(exercises, named, name, error);
    for (int i = 0; i < exercises.count; i++)
        if (named[i] && is_here(list, exercises.items[i]))
            chosen[i] = any = true;
    free(named);
    return known && (any || error_set(error, "'%.80s' is not set in this workspace", name));
}

static bool choose_names(struct checklist *list, const char *names, struct error *error)
{
    struct exercise_set exercises = exercise_set_built_in();
    bool *chosen = mem_alloc((size_t)exercises.count, sizeof *chosen);
    char *copy = mem_string(names), *rest = NULL, *name = strtok_r(copy, ", ", &rest);
    bool ok = name || error_set(error, "no lesson or exercise is named");
    for (; ok && name; name = strtok_r(NULL, ", ", &rest))
        ok = choose_name(list, chosen, name, error);
    for (int i = 0; i < exercises.count; i++) {
        const struct manifest_item *item = find_item(list, exercises.items[i]->name);
        if (chosen[i])
            add_exercise(list, exercises.items[i], item ? item->points : 1);
    }
    for (int i = 0; list->assignment && i < list->count; i++)
        if (!manifest_find(list->assignment, list->entries[i].name))
            list->assignment = NULL;
    free(copy);
    free(chosen);
    return ok;
}

static bool choose_assignment(struct checklist *list, const char *name, struct error *error)
{
    list->assignment = *name ? manifests_find(&list->manifests, name) : list->manifests.list;
    if (list->assignment || !*name)
        return true;
    if (list->manifests.count == 0)
        return error_set(error, "this workspace has no assignment; leave out ASSIGNMENT=%.80s",
                         name);
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < list->manifests.count; i++)
        nearest_offer(&nearest, list->manifests.list[i].name);
    return nearest_error(&nearest, "assignment", error);
}

bool checklist_choose(struct checklist *list, const char *assignment, const char *names,
                      struct error *error)
{
    *list = (struct checklist){0};
    if (!manifests_read(&list->manifests, ".", error) ||
        !choose_assignment(list, assignment, error))
        return false;
    if (*names)
        return choose_names(list, names, error);
    struct exercise_set exercises = exercise_set_built_in();
    for (int i = 0; !list->assignment && i < exercises.count; i++)
        add_exercise(list, exercises.items[i], 1);
    bool ok = true;
    for (int i = 0; ok && list->assignment && i < list->assignment->count; i++)
        ok = add_item(list, &list->assignment->items[i], error);
    return ok;
}

void checklist_free(struct checklist *list)
{
    manifests_free(&list->manifests);
    free(list->entries);
}

char *checklist_file(const struct checklist_entry *entry)
{
    return entry->exercise
               ? buf_format("exercises/%s/%s.c", entry->exercise->lesson, entry->exercise->name)
               : mem_string(ANSWERS_FILE);
}

const struct checklist_entry *checklist_next(const struct checklist *list)
{
    const struct checklist_entry *started = NULL, *untouched = NULL;
    for (int i = 0; i < list->count; i++) {
        const struct checklist_entry *entry = &list->entries[i];
        enum mark_status standing = entry->verdict.standing;
        if (standing == STANDING_UNMARKED)
            return entry;
        if (standing == STANDING_UNTOUCHED)
            untouched = untouched ? untouched : entry;
        else if (standing != STANDING_PASSED)
            started = started ? started : entry;
    }
    return started ? started : untouched;
}
