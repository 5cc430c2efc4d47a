// What the actions do at a step, where plain mode has its own way.
#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "classroom/session/exercise_actions.h"
#include "plain/plain.h"
#include "sim/param.h"
#include "tutor/why.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

void plain_refuse(struct plain *plain, const struct error *error)
{
    tutor_say(&plain->tutor, "%s.", error->text);
}

static void next(struct plain *plain, struct request request)
{
    if (plain->tutor.index + 1 < plain->tutor.lesson->step_count) {
        exercise_act(&plain->exercise, &plain->tutor, request);
        return;
    }
    plain_say(plain, "That was the last step of %s.", plain->tutor.lesson->title);
    plain_say_menu(plain);
}

static void say_entry(const struct plain *plain, int index)
{
    const struct step *step = &plain->tutor.lesson->steps[index];
    const char *task = quiz_task_standing(&plain->tutor, step);
    char *questions = quiz_standing(&plain->tutor, step);
    plain_say(plain, "%d. %s%s%s%s%s", index + 1, step->title, *task ? "; " : "", task,
              *questions ? "; " : "", questions);
    free(questions);
}

static void contents(struct plain *plain, struct request request)
{
    const struct lesson *lesson = plain->tutor.lesson;
    const char *name = request.operand;
    struct error error;
    int step = *name ? lesson_find_step(lesson, name, &error) : NONE;
    if (step != NONE)
        tutor_go(&plain->tutor, step);
    else if (*name)
        plain_refuse(plain, &error);
    for (int i = 0; !*name && i < lesson->step_count; i++)
        say_entry(plain, i);
}

static void menu(struct plain *plain, struct request request)
{
    (void)request;
    plain_say_menu(plain);
}

static void read_again(struct plain *plain, struct request request)
{
    struct setup timed = plain->tutor.current;
    struct error error;
    if (!*request.operand || !step_has_scene(plain->tutor.step)) {
        plain_say_step(plain);
    } else if (setup_time(&timed, request.operand, &error)) {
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

static void nudge(struct plain *plain, struct request request)
{
    if (plain_offered(plain, request.operand) != NONE)
        exercise_act(&plain->exercise, &plain->tutor, request);
}

static void ask_value(struct plain *plain, struct request request)
{
    plain_assign(plain, request.operand, "");
}

static void answer(struct plain *plain, struct request request)
{
    plain->answered = true;
    exercise_act(&plain->exercise, &plain->tutor, request);
}

static void hint(struct plain *plain, struct request request)
{
    exercise_act(&plain->exercise, &plain->tutor, request);
    struct page page = plain->exercise.session ? exercise_view_page(&plain->exercise)
                                               : page_of_step(&plain->tutor);
    plain_say_page(plain, page, page.news == NONE ? page.count : page.news, 0);
}

static void why(struct plain *plain, struct request request)
{
    (void)request;
    struct page page = {0};
    if (why_exists(&plain->tutor))
        page_add_why(&page, &plain->tutor, false);
    plain_say_page(plain, page, 0, 0);
}

static void code(struct plain *plain, struct request request)
{
    (void)request;
    char *source = exercise_code(&plain->exercise, &plain->tutor);
    if (source)
        plain_say_lines(plain, source);
    free(source);
}

void plain_check_exercise(struct plain *plain)
{
    struct exercise_view *view = &plain->exercise;
    exercise_view_check(view, &plain->tutor);
    while (!exercise_view_poll(view, &plain->tutor))
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    struct buf figures = {0};
    plain_say_page(plain, exercise_view_page(view), 0, 0);
    comparison_add_words(&figures, tutor_comparison(&plain->tutor));
    plain_say_lines(plain, buf_text(&figures));
    plain_say(plain, "Edit %s, then type e to check it again.",
              exercise_session_file(view->session));
    buf_free(&figures);
}

static void exercise(struct plain *plain, struct request request)
{
    (void)request;
    if (exercise_view_open(&plain->exercise, &plain->tutor))
        plain_check_exercise(plain);
}

static void close_exercise(struct plain *plain, struct request request)
{
    (void)request;
    tutor_say(&plain->tutor,
              plain->exercise.session ? "The exercise is closed." : "No exercise is open.");
    exercise_view_close(&plain->exercise);
}

static void reset_lesson(struct plain *plain, struct request request)
{
    if (strcasecmp(request.operand, "yes") == 0)
        tutor_reset_lesson(&plain->tutor);
    else
        tutor_say(&plain->tutor, "To forget your progress in this lesson, type: reset lesson yes");
}

static void help(struct plain *plain, struct request request)
{
    (void)request;
    struct buf text = {0};
    buf_add(&text, "NAME=VALUE changes a parameter. Enter keeps a change, or with none goes on.\n"
                   "A key that a lesson names, such as Right, can be typed as a word.\n");
    actions_add_plain_help(&text, &plain->options);
    plain_say_and_free(plain, &text);
}

static void quit(struct plain *plain, struct request request)
{
    (void)request;
    plain->quit = true;
}

static void (*const handlers[ACTION_COUNT])(struct plain *plain, struct request request) = {
    [ACTION_LESS] = nudge,
    [ACTION_MORE] = nudge,
    [ACTION_TYPE] = ask_value,
    [ACTION_RESET_LESSON] = reset_lesson,
    [ACTION_GRAPH] = plain_graph,
    [ACTION_GRAPH_BACK] = plain_graph,
    [ACTION_SWEEP] = plain_sweep,
    [ACTION_WHY] = why,
    [ACTION_CODE] = code,
    [ACTION_ANSWER] = answer,
    [ACTION_HINT] = hint,
    [ACTION_QUESTIONS] = plain_open_quiz,
    [ACTION_REVIEW] = plain_open_quiz,
    [ACTION_SEARCH] = plain_look_up,
    [ACTION_GLOSSARY] = plain_look_up,
    [ACTION_SYMBOLS] = plain_list_symbols,
    [ACTION_PUSH_UP] = plain_push,
    [ACTION_PUSH_LEFT] = plain_push,
    [ACTION_PUSH_DOWN] = plain_push,
    [ACTION_PUSH_RIGHT] = plain_push,
    [ACTION_SHOVE] = plain_push,
    [ACTION_EXERCISE] = exercise,
    [ACTION_CHECK] = exercise,
    [ACTION_NEXT] = next,
    [ACTION_CONTENTS] = contents,
    [ACTION_MENU] = menu,
    [ACTION_PAGE] = read_again,
    [ACTION_PAGE_BACK] = read_again,
    [ACTION_CLOSE] = close_exercise,
    [ACTION_HELP] = help,
    [ACTION_QUIT] = quit,
    [ACTION_REPLAY] = read_again,
    [ACTION_TICK_BACK] = plain_tick,
    [ACTION_TICK] = plain_tick,
    [ACTION_SCRUB_BACK] = plain_scrub,
    [ACTION_SCRUB] = plain_scrub,
    [ACTION_SETTINGS] = plain_settings,
    [ACTION_LETTERS] = plain_switch_letters,
};

bool plain_act(struct plain *plain, struct request request)
{
    const struct action *action = &action_table[request.id];
    if (!action_permit(request.id, &plain->options, &plain->tutor))
        return true;
    if (action->not_in_plain)
        tutor_say(&plain->tutor, "%s", action->not_in_plain);
    else if (handlers[request.id])
        handlers[request.id](plain, request);
    else
        exercise_act(&plain->exercise, &plain->tutor, request);
    return action->not_in_plain || handlers[request.id] || action->run;
}

void plain_assign(struct plain *plain, const char *name, const char *text)
{
    if (!action_permit(ACTION_TYPE, &plain->options, &plain->tutor))
        return;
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
