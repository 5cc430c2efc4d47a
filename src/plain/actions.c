// What can be done at a step in plain mode. The letters are the screen's keys.
#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "plain/plain.h"
#include "sim/param.h"
#include "tutor/export.h"
#include "tutor/source.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

void plain_refuse(struct plain *plain, const struct error *error)
{
    tutor_say(&plain->tutor, "%s.", error->text);
}

static void go_to(struct plain *plain, int step)
{
    if (step < 0) {
        tutor_say(&plain->tutor, "This is the first step.");
    } else if (step == plain->tutor.lesson->step_count) {
        plain_say(plain, "That was the last step of %s.", plain->tutor.lesson->title);
        plain_say_menu(plain);
    } else {
        tutor_go(&plain->tutor, step);
    }
}

static void next(struct plain *plain, const char *rest)
{
    (void)rest;
    go_to(plain, plain->tutor.index + 1);
}

static void previous(struct plain *plain, const char *rest)
{
    (void)rest;
    go_to(plain, plain->tutor.index - 1);
}

static void contents(struct plain *plain, const char *rest)
{
    const struct lesson *lesson = plain->tutor.lesson;
    struct error error;
    int step = *rest ? lesson_find_step(lesson, rest, &error) : NONE;
    if (step != NONE)
        go_to(plain, step);
    else if (*rest)
        plain_refuse(plain, &error);
    for (int i = 0; !*rest && i < lesson->step_count; i++)
        plain_say(plain, "%d. %s", i + 1, lesson->steps[i].title);
}

static void menu(struct plain *plain, const char *rest)
{
    (void)rest;
    plain_say_menu(plain);
}

static void read_again(struct plain *plain, const char *rest)
{
    struct setup timed = plain->tutor.current;
    struct error error;
    if (!*rest) {
        plain_say_step(plain);
    } else if (setup_time(&timed, rest, &error)) {
        plain->moment = timed.duration;
        plain_say_equations(plain);
    } else {
        plain_refuse(plain, &error);
    }
}

int plain_offered(struct plain *plain, const char *name)
{
    const struct step *step = plain->tutor.step;
    const char *names[SCENE_MAX_VALUES + 1] = {0};
    for (int i = 0; i < step->vary_count; i++)
        names[i] = step->setup.scene->params[step->vary[i]].is.name;
    struct error error;
    int found =
        *name ? nearest_find(names, name, "parameter of this step", &error) : plain->tutor.chosen;
    if (found < 0) {
        plain_refuse(plain, &error);
        return NONE;
    }
    plain->tutor.chosen = found;
    return step->vary[found];
}

static void raise_value(struct plain *plain, const char *rest)
{
    if (plain_offered(plain, rest) != NONE)
        tutor_nudge(&plain->tutor, 1);
}

static void lower_value(struct plain *plain, const char *rest)
{
    if (plain_offered(plain, rest) != NONE)
        tutor_nudge(&plain->tutor, -1);
}

static void hint(struct plain *plain, const char *rest)
{
    (void)rest;
    if (plain->exercise.session)
        exercise_view_hint(&plain->exercise);
    else
        tutor_hint(&plain->tutor);
    struct page page = plain->exercise.session ? exercise_view_page(&plain->exercise)
                                               : page_of_step(&plain->tutor);
    plain_say_page(plain, page, page.news == NONE ? page.count : page.news, 0);
}

static void code(struct plain *plain, const char *rest)
{
    (void)rest;
    char *source = plain->tutor.step->law ? source_of_law(plain->tutor.step->law) : NULL;
    plain_say_lines(plain, source ? source : "No one function stands behind this step.");
    free(source);
}

static void exercise(struct plain *plain, const char *rest)
{
    (void)rest;
    struct exercise_view *view = &plain->exercise;
    if (!exercise_view_open(view, &plain->tutor, &plain->options))
        return;
    exercise_view_check(view, &plain->tutor);
    while (!exercise_view_poll(view, &plain->tutor))
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    struct buf figures = {0};
    plain_say_page(plain, exercise_view_page(view), 0, 0);
    comparison_add_words(&figures, exercise_view_comparison(view, plain->tutor.step));
    plain_say_lines(plain, buf_text(&figures));
    plain_say(plain, "Edit %s, then type e to check it again.",
              exercise_session_file(view->session));
    buf_free(&figures);
}

static void save_run(struct plain *plain, const char *rest)
{
    (void)rest;
    export_run(&plain->tutor, plain->options.restricted);
}

static void reset(struct plain *plain, const char *rest)
{
    if (strcasecmp(rest, "lesson yes") == 0)
        tutor_reset_lesson(&plain->tutor);
    else if (*rest)
        tutor_say(&plain->tutor, "To forget your progress in this lesson, type: reset lesson yes");
    else
        tutor_reset_step(&plain->tutor);
}

static void choose(struct plain *plain, const char *rest)
{
    tutor_choose(&plain->tutor, strcmp(rest, "back") == 0 ? -1 : 1);
}

static void look(struct plain *plain, const char *rest)
{
    (void)rest;
    tutor_say(&plain->tutor, "Nothing moves in plain mode. 'read 1.5' gives the numbers at 1.5 s, "
                             "a full stop or a comma moves one step, and g reads the plot.");
}

static void help(struct plain *plain, const char *rest);

static const struct plain_action {
    const char *letter, *name, *about;
    void (*run)(struct plain *plain, const char *rest);
    void (*act)(struct tutor *tutor); // in place of run
} actions[] = {
    {"+", "more", "[NAME]: raise a parameter by one notch", raise_value, NULL},
    {"-", "less", "[NAME]: lower it", lower_value, NULL},
    {"j", "choose", "the next parameter, for +, - and =", choose, NULL},
    {"y", "keep", "the change, as the new baseline", NULL, tutor_keep},
    {"u", "undo", "the change", NULL, tutor_undo},
    {"n", "next", "step", next, NULL},
    {"p", "previous", "step", previous, NULL},
    {"t", "contents", "[STEP]: list the steps, or go to one", contents, NULL},
    {"r", "read", "[SECONDS]: the step again, or its equations at that time", read_again, NULL},
    {"z", "look", "how to follow a run without a picture", look, NULL},
    {".", "tick", "one time step on; a comma goes back", plain_tick, NULL},
    {"]", "scrub", "a fortieth of the run on; a left bracket goes back", plain_scrub, NULL},
    {"g", "graph", "[SIGNAL]: its values through the run; g ? lists the signals", plain_graph,
     NULL},
    {"v", "sweep", "[NAME]: the results across a parameter's range; NAME may be a metric",
     plain_sweep, NULL},
    {"x", "push", "left, right, up, down or shove; w, a, s, d and x do the same", plain_push, NULL},
    {"i", "hint", "and after the last, the solution", hint, NULL},
    {"c", "code", "behind the equation", code, NULL},
    {"e", "exercise", "check your own function", exercise, NULL},
    {"o", "save", "the run as CSV", save_run, NULL},
    {"U", "reset", "[lesson]: start the step, or the lesson, afresh", reset, NULL},
    {"m", "menu", "of lessons", menu, NULL},
    {"?", "help", "this list", help, NULL},
};

static void help(struct plain *plain, const char *rest)
{
    (void)rest;
    plain_say(plain, "NAME=VALUE changes a parameter. A number answers a prediction. q quits.");
    plain_say(plain, "Enter keeps a change, or with none goes on. A key that a lesson names, such "
                     "as Right, can be typed as a word.");
    for (int i = 0; i < COUNT(actions); i++)
        plain_say(plain, "%s or %s %s.", actions[i].letter, actions[i].name, actions[i].about);
}

bool plain_act(struct plain *plain, const char *word, const char *rest)
{
    for (const struct plain_action *action = actions; action < actions + COUNT(actions); action++) {
        if (strcmp(word, action->letter) != 0 && strcasecmp(word, action->name) != 0)
            continue;
        if (action->run)
            action->run(plain, rest);
        else
            action->act(&plain->tutor);
        return true;
    }
    return false;
}

void plain_assign(struct plain *plain, const char *name, const char *text)
{
    int index = plain_offered(plain, name);
    if (index == NONE)
        return;
    const struct param *param = &plain->tutor.current.scene->params[index];
    double value = 0;
    struct error error;
    plain->awaits_value = !*text;
    if (plain->awaits_value)
        tutor_say(&plain->tutor, "Type a value for %s.", param->is.name);
    else if (param_parse(param, text, &value, &error))
        tutor_set(&plain->tutor, index, value);
    else
        plain_refuse(plain, &error);
}
