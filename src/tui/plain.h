// The whole course a line at a time, for screen readers, dumb terminals and pipes.
#ifndef TUI_PLAIN_H
#define TUI_PLAIN_H

#include "lesson/course.h"
#include "tui/practice.h"

void plain_run(struct visit visit); // until `quit` or the end of the input

// Between plain mode's own files.
struct plain {
    struct options options;
    struct progress *progress;
    struct course course;
    struct tutor tutor;
    struct practice practice;
    bool in_menu, quit;
    bool awaits_value; // the last line was a bare "="
};

void plain_say(const struct plain *plain, const char *format, ...) PRINTF_LIKE(2); // one line
void plain_say_lines(const struct plain *plain, const char *text);
void plain_say_page(const struct plain *plain, struct page page, int first,
                    double time); // frees it
void plain_say_step(struct plain *plain);
void plain_say_results(struct plain *plain);
void plain_say_sweep(struct plain *plain, int param);
void plain_say_trace(const struct plain *plain, int signal);
void plain_say_menu(struct plain *plain);
bool plain_act(struct plain *plain, const char *word, const char *rest);    // false if unknown
void plain_assign(struct plain *plain, const char *name, const char *text); // "" is the chosen one
void plain_command(struct plain *plain, char *line);

#endif
