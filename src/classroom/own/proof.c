#include "classroom/own/proof.h"

#include "base/paths.h"
#include "classroom/marking/mark.h"
#include "classroom/own/run.h"
#include "classroom/own/texts.h"

#include <string.h>

static const double RISK = 0.01; // that a mistake passes, above which the teacher is warned

static struct verdict mark_with(const struct own_folder *own, const struct case_table *table,
                                const struct buf *source)
{
    struct exercise exercise = own->exercise;
    exercise.table = table;
    return mark_and_wait(&(struct attempt){&exercise, source, &own->others, MARK_PRACTICE_SEED});
}

static bool solution_passes(struct own_folder *own, const struct case_table *table)
{
    struct verdict verdict = mark_with(own, table, &own->solution.text);
    return verdict.standing == STANDING_PASSED || own_run_blame(own, &own->solution, verdict);
}

static bool starter_fails(struct own_folder *own, const struct case_table *table)
{
    struct buf starter = {0};
    buf_add(&starter, own->texts[OWN_TEXT_STARTER].text);
    struct verdict verdict = mark_with(own, table, &starter);
    buf_free(&starter);
    return verdict.standing == STANDING_UNTOUCHED ||
           problems_add(&own->solution.problems, own->solution.line,
                        "the starter that is made from this cannot be used: %.*s",
                        (int)strcspn(verdict.report, "\n"), verdict.report);
}

// The chance that none of the cases drawn for a student shows a mistake up.
static double chance_of_passing(const struct case_table *table, int checks, int mistake)
{
    double chance = 1;
    for (int check = 0; check < checks; check++) {
        int right = 0, count = table->rows[check].count;
        for (int row = 0; row < count; row++) {
            const double *answers = case_table_row(table, check, row) + table->inputs;
            right += case_table_close(table, answers,
                                      &answers[(size_t)table->outputs * (size_t)(1 + mistake)]);
        }
        chance *= pow((double)right / count, FORMULA_CASES);
    }
    return chance;
}

static bool mistake_is_recognised(struct own_folder *own, const struct case_table *table, int index)
{
    struct own_file *file = &own->mistake_files[index];
    struct verdict verdict = mark_with(own, table, &file->text);
    if (verdict.standing == STANDING_PASSED)
        return problems_add(&file->problems, file->line,
                            "this mistake passes; add a case that shows it up, widen the ranges, "
                            "or lower the tolerance");
    if (verdict.standing == STANDING_UNTOUCHED)
        return problems_add(&file->problems, file->line,
                            "this mistake always gives 0, so it cannot be told from the starter");
    if (verdict.standing != STANDING_WRONG)
        return own_run_blame(own, file, verdict);
    for (int other = 0; other < table->mistake_count; other++)
        if (strcmp(verdict.mistake, own->mistakes[other].name) == 0)
            return other == index ||
                   problems_add(&file->problems, file->line,
                                "this mistake cannot be told from %s; add a case where they "
                                "differ, or remove one",
                                paths_name(own->mistake_files[other].path));
    return problems_add(&file->problems, file->line,
                        "this mistake is not repeatable, so no answer would match it");
}

void own_prove(struct own_folder *own)
{
    const struct case_table *practice = &own->handed_out, *grading = &own->fresh;
    if (!solution_passes(own, practice) || !solution_passes(own, grading) ||
        !starter_fails(own, practice))
        return;
    for (int i = 0; i < grading->mistake_count; i++) {
        if (!mistake_is_recognised(own, practice, i) || !mistake_is_recognised(own, grading, i))
            continue;
        double chance = fmax(chance_of_passing(practice, own->check_count, i),
                             chance_of_passing(grading, own->check_count, i));
        if (chance > RISK)
            problems_warn(&own->mistake_files[i].problems, own->mistake_files[i].line,
                          "this mistake would pass about %.0f%% of the time; add a case that shows "
                          "it up",
                          100 * chance);
    }
}
