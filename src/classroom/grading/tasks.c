#include "classroom/grading/tasks.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>

// NULL if it is not known.
static const char *id_of(const struct student *student)
{
    if (student->id)
        return text_starts_with(student->id, "anon_") ? NULL : student->id;
    return student->unlisted ? NULL : student->name;
}

static struct verdict mark_task(const struct identify_task *task,
                                const struct identify_class *class, struct student *student)
{
    if (!student->answers && student->incomplete)
        return verdict_make(STANDING_UNMARKED, "",
                            "Not checked: %s may be in something that was not opened.\n",
                            ANSWERS_FILE);
    if (student->answers && !id_of(student))
        return verdict_make(STANDING_UNMARKED, "",
                            "Not checked: the right value follows from the student's id, which is "
                            "not known.\n");
    struct buf note = {0};
    struct verdict verdict = identify_mark(task, class, id_of(student), student->answers, &note);
    if (note.length > 0)
        submission_note_privately(student, "%s", note.data);
    buf_free(&note);
    return verdict;
}

void tasks_mark(struct cohort *cohort, const struct siphash_key *secret)
{
    const char **ids = mem_alloc((size_t)cohort->count, sizeof *ids);
    struct identify_class class = {*secret, ids, 0};
    for (int row = 0; row < cohort->count; row++)
        if (id_of(&cohort->students[row]))
            ids[class.count++] = id_of(&cohort->students[row]);
    int count = cohort_task_count(cohort);
    for (int row = 0; row < cohort->count; row++) {
        struct student *student = &cohort->students[row];
        student->tasks = mem_alloc((size_t)count, sizeof *student->tasks);
        for (int i = 0; i < count; i++)
            student->tasks[i] = mark_task(&cohort->assignment->tasks[i], &class, student);
    }
    free((void *)ids);
}
