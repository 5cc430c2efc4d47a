#include "classroom/checks/findings.h"

static int failures(const struct findings *findings)
{
    int count = 0;
    for (int i = 0; i < EXERCISE_MAX_CHECKS; i++)
        count += findings->failed[i];
    return count;
}

bool findings_fail(struct findings *findings, int check)
{
    bool first = failures(findings) == 0;
    findings->failed[check] = true;
    return first;
}

struct verdict findings_verdict(const struct findings *findings, const struct exercise *exercise)
{
    int count = exercise_check_count(exercise), passed = count - failures(findings);
    const struct mistake *mistake = &findings->mistake;
    struct verdict verdict;
    if (passed == count) {
        verdict = verdict_make(STANDING_PASSED, "", "Passed all %d checks.\n", count);
    } else {
        verdict = verdict_make(STANDING_WRONG, mistake->name ? mistake->name : "wrong answer",
                               "Not yet: %d of %d checks pass.\n", passed, count);
        if (mistake->name)
            verdict_say(&verdict, "Likely mistake: %s. %s\n", mistake->name, mistake->advice);
        verdict_say(&verdict, "  given     %s\n  expected  %s\n  got       %s\n",
                    buf_text(&findings->given), buf_text(&findings->expected),
                    buf_text(&findings->got));
        for (int i = 0; i < count; i++)
            verdict_say(&verdict, "%s %s\n", findings->failed[i] ? "FAIL" : "ok  ",
                        exercise->checks[i]);
    }
    verdict.score = (double)passed / count;
    return verdict;
}

void findings_free(struct findings *findings)
{
    buf_free(&findings->given);
    buf_free(&findings->expected);
    buf_free(&findings->got);
}
