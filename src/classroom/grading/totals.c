#include "classroom/grading/totals.h"

int totals_item_count(const struct cohort *cohort)
{
    return cohort->exercises.count + cohort_task_count(cohort);
}

struct marked_item totals_item(const struct cohort *cohort, const struct student *student,
                               int index)
{
    const struct assignment *assignment = cohort->assignment;
    int task = index - cohort->exercises.count;
    if (task >= 0)
        return (struct marked_item){assignment->tasks[task].name, "identify",
                                    assignment->tasks[task].points, &student->tasks[task]};
    const struct exercise *exercise = cohort->exercises.items[index];
    return (struct marked_item){exercise->name, exercise->lesson,
                                assignment ? assignment->points[index] : 1,
                                student->sheet.verdicts[index]};
}

double totals_earned(struct marked_item item)
{
    return sheet_round(item.points * item.verdict->score);
}

double totals_scaled(const struct cohort *cohort, const struct student *student, double out_of)
{
    double sum = 0, most = totals_out_of(cohort);
    for (int i = 0; i < totals_item_count(cohort); i++) {
        struct marked_item item = totals_item(cohort, student, i);
        sum += item.verdict ? item.points * item.verdict->score : 0;
    }
    return sheet_round(out_of > 0 && most > 0 ? sum * out_of / most : sum);
}

double totals_of(const struct cohort *cohort, const struct student *student)
{
    return totals_scaled(cohort, student, 0);
}

double totals_out_of(const struct cohort *cohort)
{
    return cohort->assignment ? assignment_total(cohort->assignment)
                              : sheet_count(&cohort->students[0].sheet);
}

bool totals_is_marked(const struct cohort *cohort, const struct student *student)
{
    for (int i = 0; i < totals_item_count(cohort); i++) {
        const struct verdict *verdict = totals_item(cohort, student, i).verdict;
        if (verdict && verdict->standing == STANDING_UNMARKED)
            return false;
    }
    return true;
}

int totals_count_unmarked(const struct cohort *cohort)
{
    int count = 0;
    for (int row = 0; row < cohort->count; row++)
        count += !totals_is_marked(cohort, &cohort->students[row]);
    return count;
}
