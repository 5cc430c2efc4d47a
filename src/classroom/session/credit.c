#include "classroom/session/credit.h"

#include "base/file.h"
#include "classroom/session/exercise_session.h"
#include "classroom/workspace/passes.h"
#include "classroom/workspace/workspace.h"
#include "lesson/course.h"

#include <stdlib.h>
#include <string.h>

bool credit_is_due(void)
{
    struct error ignored;
    char *workspace = workspace_find(&ignored);
    char **names = workspace ? passes_list(workspace) : NULL;
    bool due = names && *names;
    if (names)
        file_list_free(names);
    free(workspace);
    return due;
}

static bool has_passed(const struct step *step, char *const *names)
{
    struct error ignored;
    const struct exercise *exercise = step->exercise ? exercise_of_step(step, &ignored) : NULL;
    for (; exercise && *names; names++)
        if (strcmp(*names, exercise->name) == 0)
            return true;
    return false;
}

static bool credit_lesson(struct progress *progress, const struct lesson *lesson,
                          char *const *names)
{
    bool changed = false;
    for (const struct step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++)
        if (has_passed(step, names) &&
            !*progress_get(progress, lesson->name, step->name, FACT_EXERCISE)) {
            progress_set(progress, lesson->name, step->name, FACT_EXERCISE, "passed");
            changed = true;
        }
    return changed;
}

bool credit_collect(struct progress *progress, const struct lesson *open)
{
    struct error ignored;
    char *workspace = credit_is_due() ? workspace_find(&ignored) : NULL;
    if (!workspace)
        return false;
    char **names = passes_list(workspace);
    struct course course;
    course_load_brief(&course);
    bool changed = open && credit_lesson(progress, open, names);
    for (int i = 0; i < course.count; i++)
        changed |= credit_lesson(progress, course.lessons[i], names);
    course_free(&course);
    if (progress_flush(progress))
        for (char **name = names; *name; name++)
            passes_remove(workspace, *name);
    file_list_free(names);
    free(workspace);
    return changed;
}

bool credit_poll(uint64_t *stamp, struct progress *progress, const struct lesson *open)
{
    struct error ignored;
    char *workspace = workspace_find(&ignored);
    uint64_t last = *stamp;
    *stamp = workspace ? passes_stamp(workspace) : 0;
    free(workspace);
    return *stamp != last && credit_collect(progress, open);
}
