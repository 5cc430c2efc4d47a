// Checks that a review question has one answer, which is the one expected.
#include "base/number.h"
#include "lesson/question.h"
#include "lint/step.h"

static void check_choices(struct lint *lint, const struct question *question, struct trial before,
                          struct trial now)
{
    struct buf fault = {0};
    if (!lint_choices(&fault, "question", question->choices, question->choice_count,
                      question->expected, before, now))
        problems_add(lint->problems, question->line, "%s%s", fault.data,
                     now.outcome->diverged ? ", in a run that diverges" : "");
    buf_free(&fault);
}

static void check_slips(struct lint *lint, const struct question *question, struct trial before,
                        struct trial now)
{
    double answer = formula_value(question->answer, before, now);
    for (int i = 0; i < question->slip_count; i++) {
        const struct slip *slip = &question->slips[i];
        double value = formula_value(slip->value, before, now);
        if (isnan(value))
            problems_add(lint->problems, slip->line, "this mistake has no value");
        else if (question_accepts(question, value, answer))
            problems_add(lint->problems, slip->line,
                         "this mistake gives %s, which would be accepted: the answer is %s",
                         number_rounded(value, 4).text, number_rounded(answer, 4).text);
    }
}

static void check_number(struct lint *lint, const struct question *question, struct trial before,
                         struct trial now)
{
    double answer = formula_value(question->answer, before, now);
    struct figure stated = question->stated;
    if (isnan(answer))
        problems_add(lint->problems, question->line, "the answer has no value%s",
                     now.outcome->diverged ? ", in a run that diverges" : "");
    else if (question->relative && fabs(answer) < 1e-9)
        problems_add(lint->problems, question->line,
                     "the answer is 0, so it needs a line such as 'within: 0.01'");
    else if (question->has_expect && !figure_matches(stated, answer))
        problems_add(lint->problems, question->line, "%s is expected, but the answer is %s",
                     number_exact(stated.value).text, number_rounded(answer, 6).text);
    else if (question->has_expect && !question_accepts(question, stated.value, answer))
        problems_add(lint->problems, question->line,
                     "%s is expected, but would be marked wrong: the answer is %s, so give more "
                     "digits or widen 'within'",
                     number_exact(stated.value).text, number_rounded(answer, 6).text);
    check_slips(lint, question, before, now);
}

void lint_question(struct lint *lint, const struct question *question, bool strict)
{
    struct trial before = lint_trial(lint, &lint->step->setup),
                 now = lint_trial(lint, &question->setup);
    (question->answer ? check_number : check_choices)(lint, question, before, now);
    if (strict && !question->has_expect)
        problems_add(lint->problems, question->line,
                     "add an 'expect:' line with the answer that this question was written for");
}
