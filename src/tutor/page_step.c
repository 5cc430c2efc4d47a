// The page of a step.
#include "lesson/goals.h"
#include "sim/warnings.h"
#include "tutor/page.h"
#include "tutor/words.h"

#include <stdio.h>

static void mark_news(struct page *page)
{
    if (page->news == NONE)
        page->news = page->count;
}

static void add_choices(struct page *page, const struct prediction *prediction)
{
    for (int i = 0; i < prediction->choice_count; i++) {
        char label[16];
        snprintf(label, sizeof label, " %d  ", i + 1);
        page_add_labelled(page, label, ROLE_KEY, prediction->choices[i].text);
    }
}

static void add_verdict(struct page *page, const struct choice *choices,
                        struct prediction_result verdict)
{
    bool right = verdict.answer == verdict.right;
    page_add_labelled(page, right ? "Right: " : "You said: ", right ? ROLE_GOOD : ROLE_STRONG,
                      choices[verdict.answer].text);
    if (!right && verdict.right != NONE)
        page_add_labelled(page, "In fact: ", ROLE_GOOD, choices[verdict.right].text);
}

static void add_result(struct page *page, const struct tutor *tutor)
{
    const struct prediction *prediction = tutor->step->prediction;
    const char *reply = prediction->choices[tutor->verdict.answer].reply;
    struct buf text = {0};
    tutor_add_result(&text, tutor);
    page_add(page, NULL, "%s%sResult: %s.", reply ? reply : "", reply ? " " : "", text.data);
    if (prediction->explanation)
        page_add(page, NULL, "%s", prediction->explanation);
    buf_free(&text);
}

static void add_prediction(struct page *page, const struct tutor *tutor)
{
    const struct prediction *prediction = tutor->step->prediction;
    struct prediction_result verdict = tutor->verdict;
    if (verdict.answer != NONE)
        mark_news(page);
    page_add(page, NULL, "**Predict.** %s", prediction->question);
    if (verdict.answer == NONE) {
        add_choices(page, prediction);
        return;
    }
    add_verdict(page, prediction->choices, verdict);
    add_result(page, tutor);
}

static void add_goal(struct page *page, const struct tutor *tutor, int goal)
{
    const struct challenge *challenge = tutor->step->challenge;
    struct trial now = {&tutor->current, &tutor->now.outcome};
    bool met = tutor->now.done && goal_is_met(challenge, goal, now);
    double value = 0;
    const struct quantity *figure =
        tutor->now.done ? goal_figure(challenge, goal, now, &value) : NULL;
    struct buf text = {0};
    buf_add(&text, challenge->goals[goal].label);
    if (figure) {
        buf_add(&text, " (");
        words_add_amount(&text, figure, value);
        buf_add(&text, ")");
    }
    struct passage *passage = page_add(page, met ? "[x] " : "[ ] ", "%s", text.data);
    passage->spoken_label = met ? "Met: " : "Not met: ";
    passage->label_role = met ? ROLE_GOOD : ROLE_PLAIN;
    passage->follows = true;
    buf_free(&text);
}

static void add_solution(struct page *page, const struct tutor *tutor)
{
    const struct change *solution = &tutor->step->challenge->solution;
    struct buf text = {0};
    for (int i = 0; i < solution->count; i++) {
        buf_add(&text, i ? "`, then `" : "");
        words_add_setting(&text, &tutor->current.scene->params[solution->settings[i].param],
                          solution->settings[i].value);
    }
    page_add(page, NULL, "**Solution.** Set `%s`%s.", buf_text(&text),
             solution->count > 1 ? ", keeping each as you go" : "");
    buf_free(&text);
}

// The goals come after the hints, so that both are in view when the latest hint is.
static void add_challenge(struct page *page, const struct tutor *tutor)
{
    const struct challenge *challenge = tutor->step->challenge;
    page_add(page, NULL, "**Challenge.** %s", challenge->task);
    for (int i = 0; i < tutor->hints && i < challenge->hint_count && !tutor->met; i++) {
        page->news = page->count;
        page_add(page, NULL, "**Hint %d.** %s", i + 1, challenge->hints[i]);
    }
    if (tutor_solution_shown(tutor) && !tutor->met) {
        page->news = page->count;
        add_solution(page, tutor);
    }
    if (tutor->met)
        mark_news(page);
    for (int i = 0; i < challenge->goal_count; i++)
        add_goal(page, tutor, i);
    if (tutor->met)
        page_add(page, NULL, "Challenge met.")->role = ROLE_GOOD;
    if (challenge->explanation && (tutor->met || tutor_solution_shown(tutor)))
        page_add(page, NULL, "%s", challenge->explanation)->follows = tutor->met;
}

static void add_limit(struct page *page, const struct tutor *tutor, const struct limit *limit)
{
    const struct outcome *outcome = &tutor->now.outcome;
    struct buf text = {0};
    if (outcome->diverged)
        buf_addf(&text, "**Blew up** after %s s. ", number_short(outcome->time).text);
    else
        buf_add(&text,
                "**Unstable.** It has not blown up, but its figures are not the real system's. ");
    // An inequality that this run meets would not explain it.
    bool shown = limit->load(&tutor->current, outcome->constants) >= 1;
    if (shown)
        buf_addf(&text, "%s A stable run needs", limit->about);
    else
        warnings_add_limit(&text, &tutor->current, outcome);
    page_add(page, NULL, "%s", text.data);
    buf_free(&text);
    if (!shown)
        return;
    struct error error;
    bool simpler = limit->without_air && tutor->current.params[AIR_DRAG] == 0;
    page->limit = tex_parse(simpler ? limit->without_air : limit->inequality, &error);
    struct passage *passage = page_add(page, NULL, "%s", limit->inequality);
    passage->equation = page->limit;
    passage->scene_symbols = passage->follows = true;
}

static void add_warnings(struct page *page, const struct tutor *tutor)
{
    const struct outcome *outcome = &tutor->now.outcome;
    const struct limit *limit = outcome_limit(&tutor->current, outcome);
    struct warnings warnings = warnings_of(&tutor->current, outcome);
    if (warnings.count > 0 && tutor->changed != NONE)
        mark_news(page);
    if (limit)
        add_limit(page, tutor, limit);
    else if (outcome->diverged)
        page_add(page, NULL, "**Blew up** after %s s: %s.%s", number_short(outcome->time).text,
                 warnings_fault(&tutor->current, outcome),
                 warnings.count > 1 || outcome->cause ? "" : " The motion outran the time step.");
    for (int i = warnings.unstable; i < warnings.count; i++)
        page_add(page, NULL, "**Warning.** %s", warnings.text[i]);
    struct buf aliasing = {0};
    recording_add_aliasing(&aliasing, &tutor->now);
    if (aliasing.length > 0 && !outcome->diverged)
        page_add(page, NULL, "**Warning.** %s", aliasing.data);
    buf_free(&aliasing);
    if (tutor->step->challenge && !outcome->diverged && warnings_void_run(&tutor->current, outcome))
        page_add(page, NULL, "Such a run meets no goal.")->follows = true;
}

struct page page_of_step(const struct tutor *tutor)
{
    struct page page = {.news = NONE};
    page_add_markdown(&page, &tutor->step->text);
    page.own_text = page.count;
    if (tutor->step->prediction)
        add_prediction(&page, tutor);
    page.asked = page.count;
    if (tutor->step->challenge)
        add_challenge(&page, tutor);
    add_warnings(&page, tutor);
    return page;
}
