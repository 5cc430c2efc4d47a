#include "classroom/grading/tasks.h"

#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"
#include "classroom/assignment/identify_mark.h"

#include <math.h>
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
                            "Not checked: %s may be in a file that could not be used.\n",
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

// NaN if none can be read.
static double answer_of(const struct identify_task *task, const struct student *student)
{
    struct verdict verdict;
    struct answer_form form = identify_form(task);
    char *text = student->answers ? answers_read(student->answers, &verdict) : NULL;
    double answer = NAN;
    if (text && answers_find(text, &form, &answer).standing == STANDING_BROKEN)
        answer = NAN;
    free(text);
    return answer;
}

void tasks_print_values(FILE *out, const struct cohort *cohort, const struct siphash_key *secret)
{
    fputs("student,id,task,value,answer,unit\n", out);
    for (int row = 0; row < cohort->count; row++) {
        const struct student *student = &cohort->students[row];
        const char *id = id_of(student);
        for (int i = 0; i < cohort_task_count(cohort); i++) {
            const struct identify_task *task = &cohort->assignment->tasks[i];
            quote_csv_text(out, student->name);
            fputc(',', out);
            quote_csv_text(out, id ? id : "");
            fputc(',', out);
            quote_csv_text(out, task->name);
            fputc(',', out);
            quote_csv_number(out, id ? identify_value(task, secret, id) : NAN);
            fputc(',', out);
            quote_csv_number(out, answer_of(task, student));
            fputc(',', out);
            quote_csv_text(out, identify_quantity(task)->unit);
            fputc('\n', out);
        }
    }
}
