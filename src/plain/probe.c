// Plain mode's ways of looking into a run, which on the screen are done by eye and hand.
#include "base/number.h"
#include "classroom/session/exercise_actions.h"
#include "plain/plain.h"
#include "tutor/player.h"

#include <stdio.h>
#include <string.h>

// Figures are read out with spaces in their names, so they may be typed that way.
static int index_of(const struct scene *scene, enum quantity_kind kind, const char *typed,
                    struct error *error)
{
    char name[64];
    snprintf(name, sizeof name, "%s", typed);
    for (char *gap = strchr(name, ' '); gap; gap = strchr(gap, ' '))
        *gap = '_';
    return scene_index(scene, kind, name, error);
}

void plain_sweep(struct plain *plain, struct request request)
{
    const char *rest = request.operand;
    const struct step *step = plain->tutor.step;
    struct error error;
    int metric = index_of(step->setup.scene, KIND_METRIC, rest, &error);
    int param = plain_offered(plain, metric < 0 ? rest : "");
    if (param != NONE)
        plain_say_sweep(plain, param, metric < 0 ? step->sweep : metric);
    if (param != NONE)
        exercise_note_sweep(&plain->exercise, &plain->tutor);
}

static struct graph usual_graph(const struct tutor *tutor)
{
    const struct frames *frames = &tutor_comparison(tutor).now->frames;
    if (tutor->step->graph_count > 0)
        return tutor->step->graphs[0];
    for (int i = 0; i < frames->setup.scene->signal_count; i++)
        if (frames_signals(frames, 0)[i] != frames_signals(frames, frames->count / 2)[i])
            return (struct graph){.signal = i, .against = AGAINST_TIME};
    return (struct graph){.against = AGAINST_TIME};
}

void plain_graph(struct plain *plain, struct request request)
{
    const char *rest = request.operand;
    const struct step *step = plain->tutor.step;
    const struct scene *scene = step->setup.scene;
    struct error error;
    int signal = index_of(scene, KIND_SIGNAL, rest, &error);
    if (signal >= 0) {
        plain_say_trace(plain, (struct graph){.signal = signal, .against = AGAINST_TIME});
    } else if (strcmp(rest, "?") == 0) {
        for (int i = 0; i < scene->signal_count; i++)
            plain_say(plain, "%s: %s.", scene->signals[i].name, scene->signals[i].about);
    } else if (*rest) {
        tutor_say(&plain->tutor, "%s. g ? lists them.", error.text);
    } else {
        plain_say_trace(plain, usual_graph(&plain->tutor));
        for (int i = 1; i < step->graph_count; i++)
            plain_say_trace(plain, step->graphs[i]);
    }
}

static void travel(struct plain *plain, int direction,
                   void (*move)(struct player *player, struct comparison runs, int direction))
{
    struct player player = {.time = isnan(plain->moment) ? plain_moment(plain) : plain->moment};
    move(&player, tutor_comparison(&plain->tutor), direction);
    plain->moment = player.time;
    plain_say_equations(plain);
    if (plain->tutor.step->graph_count > 0)
        plain_say_point(plain, plain->tutor.step->graphs[0], plain_moment(plain));
}

void plain_tick(struct plain *plain, struct request request)
{
    travel(plain, request.value, player_step);
}

void plain_scrub(struct plain *plain, struct request request)
{
    travel(plain, request.value, player_scrub);
}

// A push comes at the moment that the learner has moved to, or else early in the run.
void plain_push(struct plain *plain, struct request request)
{
    struct tutor *tutor = &plain->tutor;
    enum push way = (enum push)request.value;
    double time = tutor_push_time(tutor, isnan(plain->moment) ? tutor->step->setup.duration / 8
                                                              : plain->moment);
    if (!tutor_push(tutor, (struct timed_push){time, way}))
        return;
    if (tutor->current.scene->move)
        tutor_say(tutor, "Moved %s. u puts it back.", setup_push_names[way]);
    else
        tutor_say(tutor, "Push %d: %s, at t = %s s. u forgets them all.", tutor->current.push_count,
                  setup_push_names[way], number_short(time).text);
}
