#include "classroom/session/best.h"

#include "base/mem.h"
#include "base/number.h"
#include "classroom/challenge/challenge.h"

#include <stdlib.h>
#include <string.h>

#define NEVER "never"

static char *fact_name(const struct exercise *exercise)
{
    return buf_format(FACT_BEST ".%s", exercise->name);
}

static bool parse_figure(const char *word, const char *name, double *figure)
{
    struct error ignored;
    size_t length = strlen(name);
    if (!word || strncmp(word, name, length) != 0 || word[length] != '=')
        return false;
    *figure = INFINITY;
    return strcmp(word + length + 1, NEVER) == 0 ||
           (number_parse(word + length + 1, false, figure, &ignored) && *figure >= 0);
}

bool best_read(const struct tutor *tutor, const struct exercise *exercise,
               struct challenge_figures *best)
{
    char *fact = fact_name(exercise), *text = mem_string(tutor_fact(tutor, fact)), *rest = NULL;
    bool ok = true;
    for (int goal = 0; ok && goal < CHALLENGE_GOALS; goal++)
        ok = parse_figure(strtok_r(goal == 0 ? text : NULL, " ", &rest), exercise->checks[goal],
                          &best->of[goal]);
    free(text);
    free(fact);
    return ok;
}

static bool passes(const struct open_challenge *challenge, struct challenge_figures figures)
{
    for (int goal = 0; goal < CHALLENGE_GOALS; goal++)
        if (figures.of[goal] > challenge->goals.of[goal])
            return false;
    return true;
}

static double sum_of_ratios(const struct open_challenge *challenge,
                            struct challenge_figures figures)
{
    double sum = 0;
    for (int goal = 0; goal < CHALLENGE_GOALS; goal++)
        sum += challenge_ratio(challenge, figures, goal);
    return sum;
}

static bool is_better(const struct open_challenge *challenge, struct challenge_figures a,
                      struct challenge_figures b)
{
    if (passes(challenge, a) != passes(challenge, b))
        return passes(challenge, a);
    return sum_of_ratios(challenge, a) < sum_of_ratios(challenge, b);
}

void best_offer(struct tutor *tutor, const struct exercise *exercise, struct challenge_figures now)
{
    struct challenge_figures best;
    if (!isfinite(sum_of_ratios(exercise->challenge, now)) ||
        (best_read(tutor, exercise, &best) && !is_better(exercise->challenge, now, best)))
        return;
    struct buf text = {0};
    for (int goal = 0; goal < CHALLENGE_GOALS; goal++)
        buf_addf(&text, "%s%s=%s", goal ? " " : "", exercise->checks[goal],
                 isfinite(now.of[goal]) ? number_exact(now.of[goal]).text : NEVER);
    char *fact = fact_name(exercise);
    tutor_note(tutor, fact, text.data);
    free(fact);
    buf_free(&text);
}

void best_add_line(struct page *page, const struct exercise *exercise,
                   struct challenge_figures best)
{
    struct buf text = {0};
    for (int goal = 0; goal < CHALLENGE_GOALS; goal++) {
        buf_addf(&text, "%s%s ", goal ? ", " : "", exercise->checks[goal]);
        challenge_add_figure(&text, exercise->challenge, goal, best.of[goal]);
    }
    struct passage *passage = page_add(page, NULL, "Your best: %s.", text.data);
    passage->literal = passage->follows = true;
    buf_free(&text);
}
