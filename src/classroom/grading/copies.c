#include "classroom/grading/copies.h"

#include "base/mem.h"
#include "classroom/marking/mark.h"
#include "classroom/marking/source_text.h"
#include "classroom/workspace/material.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Students who work apart do write the same formula, even with one variable on the way.
enum { FEWEST_STATEMENTS = 3, OTHERS_NAMED = 3 };

// Without comments, spaces or #include lines. NULL if it is too short to tell anything.
static char *comparable_code(const char *source)
{
    char *code = source_text_code(source), *end = code;
    int statements = 0;
    for (const char *at = code; *at; at++) {
        if (*at == '#' && strncmp(at + 1 + strspn(at + 1, " \t"), "include", 7) == 0)
            at += strcspn(at, "\n") - 1;
        else if (!isspace((unsigned char)*at))
            statements += (*end++ = *at) == ';';
    }
    *end = '\0';
    if (statements >= FEWEST_STATEMENTS)
        return code;
    free(code);
    return NULL;
}

static bool is_same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

static char *read_answer(const struct student *student, int exercise)
{
    const struct verdict *verdict = student->sheet.verdicts[exercise];
    struct buf source = {0};
    struct verdict ignored;
    char *code = verdict && verdict->standing != STANDING_UNTOUCHED && student->files[exercise] &&
                         mark_read(student->files[exercise], &source, &ignored)
                     ? comparable_code(buf_text(&source))
                     : NULL;
    buf_free(&source);
    return code;
}

// Whom the answer in `row` is the same as, or NULL. The caller frees it.
static char *others_with(const struct cohort *cohort, char *const *answers, int row)
{
    struct buf names = {0};
    int count = 0;
    for (int other = 0; other < cohort->count; other++)
        if (other != row && is_same(answers[row], answers[other]) && count++ < OTHERS_NAMED)
            buf_addf(&names, "%s%s", count > 1 ? " and " : "that of ",
                     cohort->students[other].name);
    if (count > OTHERS_NAMED)
        buf_addf(&names, " and %d more", count - OTHERS_NAMED);
    return names.data;
}

// Sets sources[row * exercises + exercise] to what each answer is the same as.
static void compare_exercise(const struct cohort *cohort, int exercise, char **sources)
{
    const struct exercise *item = cohort->exercises.items[exercise];
    char *solved = material_solved(item), *solution = comparable_code(solved);
    char *starter = comparable_code(material_starter(item));
    char **answers = mem_alloc((size_t)cohort->count, sizeof *answers);
    for (int row = 0; row < cohort->count; row++)
        answers[row] = read_answer(&cohort->students[row], exercise);
    for (int row = 0; row < cohort->count; row++)
        if (answers[row] && !is_same(answers[row], starter))
            sources[row * cohort->exercises.count + exercise] =
                is_same(answers[row], solution) ? mem_string("the solution")
                                                : others_with(cohort, answers, row);
    for (int row = 0; row < cohort->count; row++)
        free(answers[row]);
    free(answers);
    free(starter);
    free(solution);
    free(solved);
}

// One note for all the files that are the same as the same people's.
static void note_student(struct student *student, char **sources)
{
    struct exercise_set exercises = student->sheet.exercises;
    for (int first = 0; first < exercises.count; first++) {
        char *source = sources[first];
        if (!source)
            continue;
        struct buf files = {0};
        buf_addf(&files, "%s.c", exercises.items[first]->name);
        for (int i = first + 1; i < exercises.count; i++) {
            if (is_same(sources[i], source)) {
                buf_addf(&files, ", %s.c", exercises.items[i]->name);
                free(sources[i]);
                sources[i] = NULL;
            }
        }
        submission_note_privately(student, "%s: the same code as %s", files.data, source);
        buf_free(&files);
        free(source);
    }
}

void copies_note(struct cohort *cohort)
{
    size_t width = (size_t)cohort->exercises.count;
    char **sources = mem_alloc((size_t)cohort->count * width, sizeof *sources);
    for (int i = 0; i < cohort->exercises.count; i++)
        compare_exercise(cohort, i, sources);
    for (int row = 0; row < cohort->count; row++)
        note_student(&cohort->students[row], sources + (size_t)row * width);
    free(sources);
}
