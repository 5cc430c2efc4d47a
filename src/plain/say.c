// What plain mode prints.
#include "base/text.h"
#include "plain/plain.h"
#include "sim/param.h"
#include "tutor/moment.h"
#include "tutor/narration.h"
#include "tutor/words.h"

#include <string.h>

void plain_say(const struct plain *plain, const char *format, ...)
{
    struct buf line = {0}, folded = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&line, format, arguments);
    va_end(arguments);
    text_add_ascii(&folded, line.data);
    text_print_safe(stdout, plain_unicode(plain) ? line.data : buf_text(&folded));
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

void plain_say_and_free(const struct plain *plain, struct buf *text)
{
    plain_say_lines(plain, buf_text(text));
    buf_free(text);
}

void plain_say_page(const struct plain *plain, struct page page, int first, double time)
{
    struct live live = tutor_live(&plain->tutor, time);
    struct buf text = {0};
    page_add_linear(&text, &page, first, &live, plain_unicode(plain));
    plain_say_and_free(plain, &text);
    page_free(&page);
}

void plain_say_bare_page(const struct plain *plain, struct page page, int first)
{
    struct buf text = {0};
    page_add_linear(&text, &page, first, NULL, plain_unicode(plain));
    plain_say_and_free(plain, &text);
    page_free(&page);
}

double plain_moment(struct plain *plain)
{
    return moment_choose(&plain->tutor, plain->moment);
}

static void say_params(const struct plain *plain)
{
    const struct tutor *tutor = &plain->tutor;
    struct buf text = {0};
    for (int i = 0; i < tutor->step->vary_count; i++) {
        const struct param *param = &tutor->current.scene->params[tutor->step->vary[i]];
        words_add_setting(&text, param, tutor->current.params[tutor->step->vary[i]]);
        buf_addf(&text, "%s%s", *param->is.about ? ": " : "", param->is.about);
        param_add_choices(&text, param, "; one of ", ", ");
        buf_add(&text, ".\n");
    }
    plain_say_and_free(plain, &text);
}

static void say_figures(const struct plain *plain)
{
    struct buf text = {0};
    narration_add(&text, tutor_comparison(&plain->tutor));
    comparison_add_words(&text, tutor_comparison(&plain->tutor));
    plain_say_and_free(plain, &text);
}

void plain_say_step(struct plain *plain)
{
    struct tutor *tutor = &plain->tutor;
    const struct step *step = tutor->step;
    plain->in_menu = false;
    plain->moment = NAN;
    sweeps_free(&plain->sweeps);
    exercise_view_close(&plain->exercise);
    tutor_work(tutor, INFINITY);
    double time = plain_moment(plain);
    plain_say(plain, "%s, step %d of %d: %s", tutor->lesson->title, tutor->index + 1,
              tutor->lesson->step_count, step->title);
    if (step_has_scene(step))
        plain_say(plain, "(Numbers in equations are at t = %s s.)", number_short(time).text);
    putchar('\n');
    plain_say_page(plain, page_of_step(tutor), 0, time);
    putchar('\n');
    if (step_has_scene(step)) {
        say_params(plain);
        say_figures(plain);
    }
    if (tutor->message.length > 0)
        plain_say(plain, "%s", tutor->message.data);
    if (quiz_unanswered(tutor) > 0)
        plain_say(plain, "Type questions to test yourself on this step.");
    if (!step_has_scene(step)) {
        plain_say(plain, "Type %sn for the next step, or ? for help.",
                  step->why ? "why for the reasons, " : "");
        return;
    }
    plain_say(plain, "Type %s%s=VALUE to change it, %s%s%sn for the next step, or ? for help.",
              step->prediction ? "a number to predict, " : "",
              tutor->current.scene->params[tutor_param(tutor)].is.name,
              step->challenge ? "i for a hint, " : "", step->why ? "why for the reasons, " : "",
              step->exercise && !action_forbidden(ACTION_EXERCISE, &plain->options)
                  ? "e for the exercise, "
                  : "");
}

void plain_say_equations(struct plain *plain)
{
    const struct tutor *tutor = &plain->tutor;
    struct page page = {0};
    for (int i = 0; i < tutor->step->equation_count; i++) {
        struct passage *passage = page_add(&page, NULL, "%s", tutor->step->equations[i]->text);
        passage->equation = markdown_equation(tutor->step->equations[i]);
        passage->follows = true;
    }
    double time = plain_moment(plain);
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
    plain_say_and_free(plain, &text);
    say_figures(plain);
    plain_say_equations(plain);
    struct page page = page_of_step(tutor);
    // A prediction is read only as it is answered: its result is not that of a later change.
    int first = plain->answered ? page.own_text : page.news > page.asked ? page.news : page.asked;
    plain_say_page(plain, page, first, plain_moment(plain));
}
