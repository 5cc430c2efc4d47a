// What plain mode prints.
#include "base/text.h"
#include "experiment/sweep.h"
#include "lesson/handout.h"
#include "lesson/words.h"
#include "scenes/param.h"
#include "tui/plain.h"

#include <string.h>

enum { SPOKEN_POINTS = 11 };

void plain_say(const struct plain *plain, const char *format, ...)
{
    struct buf line = {0}, folded = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&line, format, arguments);
    va_end(arguments);
    text_add_ascii(&folded, line.data);
    text_print_safe(stdout, plain->options.utf8 ? line.data : buf_text(&folded));
    putchar('\n');
    buf_free(&line);
    buf_free(&folded);
}

void plain_say_lines(const struct plain *plain, const char *text)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");
        plain_say(plain, "%.*s", length, text);
        text += length + (text[length] == '\n');
    }
}

static void say_and_free(const struct plain *plain, struct buf *text)
{
    plain_say_lines(plain, buf_text(text));
    buf_free(text);
}

void plain_say_page(const struct plain *plain, struct page page, int first, double time)
{
    struct live live = tutor_live(&plain->tutor, time);
    struct buf text = {0};
    page_add_linear(&text, &page, first, &live, plain->options.utf8);
    say_and_free(plain, &text);
    page_free(&page);
}

static void say_params(const struct plain *plain)
{
    const struct tutor *tutor = &plain->tutor;
    struct buf text = {0};
    for (int i = 0; i < tutor->step->vary_count; i++) {
        const struct param *param = &tutor->current.scene->params[tutor->step->vary[i]];
        words_add_setting(&text, param, tutor->current.params[tutor->step->vary[i]]);
        buf_addf(&text, ": %s", param->is.about);
        for (int c = 0; param->choices && param->choices[c]; c++)
            buf_addf(&text, "%s%s", c ? ", " : "; one of ", param->choices[c]);
        buf_add(&text, ".\n");
    }
    say_and_free(plain, &text);
}

static void say_figures(const struct plain *plain)
{
    struct buf text = {0};
    comparison_add_words(&text, tutor_comparison(&plain->tutor));
    say_and_free(plain, &text);
}

void plain_say_step(struct plain *plain)
{
    struct tutor *tutor = &plain->tutor;
    const struct step *step = tutor->step;
    plain->in_menu = false;
    practice_close(&plain->practice);
    tutor_work(tutor, INFINITY);
    double time = handout_moment(&tutor->now.film);
    plain_say(plain, "%s, step %d of %d: %s", tutor->lesson->title, tutor->index + 1,
              tutor->lesson->step_count, step->title);
    plain_say(plain, "(Numbers in equations are at t = %s s.)", number_short(time).text);
    putchar('\n');
    plain_say_page(plain, page_of_step(tutor), 0, time);
    putchar('\n');
    say_params(plain);
    say_figures(plain);
    if (tutor->message.length > 0)
        plain_say(plain, "%s", tutor->message.data);
    plain_say(plain, "Type %s%s=VALUE to change it, %s%sn for the next step, or ? for help.",
              step->prediction ? "a number to predict, " : "",
              tutor->current.scene->params[tutor_param(tutor)].is.name,
              step->challenge ? "i for a hint, " : "",
              step->exercise && !plain->options.restricted ? "e for the exercise, " : "");
}

static void say_equations(const struct plain *plain)
{
    const struct tutor *tutor = &plain->tutor;
    struct page page = {0};
    for (int i = 0; i < tutor->step->block_count; i++)
        if (tutor->step->blocks[i].equation) {
            struct passage *passage = page_add(&page, NULL, "%s", tutor->step->blocks[i].text);
            passage->equation = tutor->step->blocks[i].equation;
            passage->follows = true;
        }
    double time = handout_moment(&tutor->now.film);
    if (page.count > 0)
        plain_say(plain, "At t = %s s:", number_short(time).text);
    plain_say_page(plain, page, 0, time);
}

// The figures, the equations with their new numbers, then whatever follows the step's own text.
void plain_say_results(struct plain *plain)
{
    struct tutor *tutor = &plain->tutor;
    struct buf text = {0};
    tutor_work(tutor, INFINITY);
    if (tutor->changed != NONE) {
        words_add_setting(&text, &tutor->current.scene->params[tutor->changed],
                          tutor->current.params[tutor->changed]);
        buf_add(&text, ". Enter keeps it; u puts it back.\n");
    }
    say_and_free(plain, &text);
    say_figures(plain);
    say_equations(plain);
    struct page page = page_of_step(tutor);
    int first = page.news != NONE                                       ? page.news
                : tutor->step->challenge || tutor->now.outcome.diverged ? page.own_text
                                                                        : page.count;
    plain_say_page(plain, page, first, handout_moment(&tutor->now.film));
}

void plain_say_sweep(struct plain *plain, int param)
{
    const struct tutor *tutor = &plain->tutor;
    const struct scene *scene = tutor->current.scene;
    struct sweep_def def = sweep_teaching(scene, param);
    struct sweep sweep;
    struct error error;
    def.points = SPOKEN_POINTS;
    if (!sweep_start(&sweep, &tutor->current, def, &error)) {
        plain_say(plain, "No sweep: %s.", error.text);
        return;
    }
    sweep_advance(&sweep, INFINITY);
    int index = tutor->step->sweep == NONE ? sweep_telling_metric(&sweep) : tutor->step->sweep;
    const struct quantity *metric = &scene->metrics[index];
    struct buf text = {0};
    for (const struct sweep_point *at = sweep.points; at < sweep.points + sweep.count; at++) {
        words_add_setting(&text, &scene->params[param], at->value);
        buf_addf(&text, ": %s ", at->outcome.diverged ? "blows" : words_name(metric).text);
        if (at->outcome.diverged)
            buf_add(&text, "up");
        else
            words_add_amount(&text, metric, at->outcome.metrics[index]);
        buf_add(&text, ".\n");
    }
    say_and_free(plain, &text);
    sweep_free(&sweep);
}

static void add_sample(struct buf *out, const struct film *film, int signal, double time)
{
    words_add_amount(out, &film->setup.scene->signals[signal],
                     film_signals(film, film_frame_at(film, time))[signal]);
}

void plain_say_trace(const struct plain *plain, int signal)
{
    struct comparison runs = tutor_comparison(&plain->tutor);
    const struct film *film = &runs.now->film;
    struct buf text = {0};
    for (int i = 0; i < SPOKEN_POINTS; i++) {
        double time = film_time(film, film->count - 1) * i / (SPOKEN_POINTS - 1);
        buf_addf(&text, "At %s s, %s is ", number_short(time).text,
                 words_name(&film->setup.scene->signals[signal]).text);
        add_sample(&text, film, signal, time);
        if (runs.before) {
            buf_addf(&text, "; %s, ", runs.before_name);
            add_sample(&text, &runs.before->film, signal, time);
        }
        buf_add(&text, ".\n");
    }
    say_and_free(plain, &text);
}
