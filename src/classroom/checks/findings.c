#include "classroom/checks/findings.h"

#include "base/mem.h"

#include <stdlib.h>

struct failed_check *findings_failed(const struct findings *findings, int check)
{
    for (int i = 0; i < findings->failed_count; i++)
        if (findings->failed[i].check == check)
            return &findings->failed[i];
    return NULL;
}

bool findings_fail(struct findings *findings, int check)
{
    if (findings_failed(findings, check))
        return false;
    MEM_APPEND(findings->failed, findings->failed_count)->check = check;
    return findings->failed_count == 1;
}

static double share_earned(const struct findings *findings, int check)
{
    const struct failed_check *failed = findings_failed(findings, check);
    return findings->idle || findings->looked_up ? 0 : !failed ? 1 : failed->nearly ? 0.5 : 0;
}

static void add_checks(struct verdict *verdict, const struct findings *findings,
                       const struct exercise *exercise)
{
    for (int i = 0; exercise->checks[i]; i++) {
        const struct failed_check *failed = findings_failed(findings, i);
        verdict_say(verdict, "%s %s%s\n", failed ? "FAIL" : "ok  ", exercise->checks[i],
                    failed && share_earned(findings, i) > 0 ? " (nearly: half marks)" : "");
        verdict->score += share_earned(findings, i);
    }
    verdict->score /= exercise_check_count(exercise);
}

struct verdict findings_verdict(const struct findings *findings, const struct exercise *exercise)
{
    if (findings->verdict)
        return *findings->verdict;
    int count = exercise_check_count(exercise), passed = count - findings->failed_count;
    if (passed == count) {
        struct verdict verdict =
            verdict_make(STANDING_PASSED, "", "Passed all %d checks.\n", count);
        verdict.score = 1;
        return verdict;
    }
    const struct mistake *mistake = &findings->mistake;
    struct verdict verdict =
        verdict_make(STANDING_WRONG, mistake->name ? mistake->name : "wrong answer",
                     "Not yet: %d of %d checks pass.\n", passed, count);
    if (mistake->name)
        verdict_say(&verdict, "Likely mistake: %s. %s\n", mistake->name, mistake->advice);
    verdict_say(&verdict, "  given     %s\n  expected  %s\n  got       %s\n",
                buf_text(&findings->given), buf_text(&findings->expected),
                buf_text(&findings->got));
    add_checks(&verdict, findings, exercise);
    if (findings->idle && !findings->looked_up && passed > 0)
        verdict_say(&verdict,
                    "No marks yet: returning an argument or a constant passes as much.\n");
    return verdict;
}

void findings_free(struct findings *findings)
{
    free(findings->failed);
    free(findings->verdict);
    buf_free(&findings->given);
    buf_free(&findings->expected);
    buf_free(&findings->got);
}
