// The whole course a line at a time, for screen readers, dumb terminals and pipes.
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "classroom/session/exercise_view.h"
#include "lesson/course.h"
#include "tutor/actions.h"
#include "tutor/lookup.h"
#include "tutor/quiz.h"
#include "tutor/sweeps.h"

void plain_run(struct visit visit); // until `quit` or the end of the input

// Between plain mode's own files.
struct plain {
    struct options options;
    struct progress *progress;
    struct course course;
    struct tutor tutor;
    struct exercise_view exercise;
    struct sweeps sweeps;       // of this step
    struct course whole_course; // with the open lesson, for the next two
    struct quiz quiz;
    struct lookup_entries found; // by the last line
    bool in_menu, quit;
    bool awaits_value; // the last line was a bare "="
    bool answered;     // it answered a prediction
    double moment;     // s that the learner has moved to in this step; or NaN
};

void plain_say(const struct plain *plain, const char *format, ...) PRINTF_LIKE(2); // one line
void plain_say_lines(const struct plain *plain, const char *text);
void plain_say_page(const struct plain *plain, struct page page, int first,
                    double time);                                                 // frees it
void plain_say_bare_page(const struct plain *plain, struct page page, int first); // with no numbers
void plain_say_and_free(const struct plain *plain, struct buf *text);
double plain_moment(struct plain *plain); // s, at which equations are read
void plain_say_equations(struct plain *plain);
void plain_say_step(struct plain *plain);
void plain_say_results(struct plain *plain);
void plain_say_sweep(struct plain *plain, int param, int metric); // which may be NONE
void plain_say_point(const struct plain *plain, struct graph graph, double time);
void plain_say_trace(const struct plain *plain, struct graph graph);
void plain_say_menu(struct plain *plain);
bool plain_act(struct plain *plain, struct request request); // false if nothing handles it
void plain_assign(struct plain *plain, const char *name, const char *text); // "" is the chosen one

// An action leaves what it has to say in the tutor's message, or prints it.
void plain_refuse(struct plain *plain, const struct error *error);
// The step's parameter of that name, or the chosen one for no name; NONE if it has said why not.
int plain_offered(struct plain *plain, const char *name);
void plain_sweep(struct plain *plain, struct request request);
void plain_check_exercise(struct plain *plain); // the open one; waits, and reads out the result
void plain_graph(struct plain *plain, struct request request);
void plain_tick(struct plain *plain, struct request request);
void plain_scrub(struct plain *plain, struct request request);
void plain_push(struct plain *plain, struct request request);
void plain_settings(struct plain *plain, struct request request);
void plain_switch_letters(struct plain *plain, struct request request);
const struct course *plain_whole_course(struct plain *plain); // read afresh
void plain_open_quiz(struct plain *plain, struct request request);
void plain_answer_quiz(struct plain *plain, const char *line);
void plain_look_up(struct plain *plain, struct request request);
bool plain_choose_found(struct plain *plain, const char *line); // false if it picks no result
void plain_list_symbols(struct plain *plain, struct request request);
bool plain_unicode(const struct plain *plain);
void plain_command(struct plain *plain, char *line);

#endif
