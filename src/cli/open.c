// Starting the tutor, at the menu or in a lesson.
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "classroom/session/credit.h"
#include "cli/commands.h"
#include "cli/measured.h"
#include "cli/place.h"
#include "plain/plain.h"
#include "tui/session.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

// clang-format off
#define TUTOR_OPTIONS \
    {"plain", NULL, "go line by line, for screen readers and dumb terminals"}, \
    {"glyphs", "SET", "draw pictures and plots in ascii or braille"}, \
    {"ascii", NULL, "write only 7-bit characters"}, \
    {"fps", "N", "frames a second, 1 to 60 (as the link allows, up to 30)"}, \
    {"idle", "SECONDS", "pause after this long without a key (180)"}, \
    {"restricted", NULL, "no editor, no running of code, no saving of runs"}
// clang-format on

static bool read_whole(const struct args *args, const char *option, long most, long *value,
                       struct error *error)
{
    const char *typed = args_value(args, option + 2);
    return !typed || number_parse_whole(typed, option, 1, most, value, error);
}

// The consoles of Linux and the BSDs, and real terminals.
static bool is_console(const char *term)
{
    static const char *const families[] = {"linux", "vt1",  "vt2",  "vt3", "vt4",
                                           "vt5",   "cons", "wsvt", "sun"};
    for (int i = 0; term && i < COUNT(families); i++)
        if (text_starts_with(term, families[i]))
            return true;
    return false;
}

static bool read_options(const struct args *args, struct options *options, struct error *error)
{
    static const char *const sets[] = {"ascii", "braille", NULL};
    const char *no_colour = getenv("NO_COLOR");
    long fps = 0, idle = 180;
    int set = args_choice(args, "glyphs", sets, error);
    if (set < 0 || !read_whole(args, "--fps", 60, &fps, error) ||
        !read_whole(args, "--idle", 86400, &idle, error))
        return false;
    *options = (struct options){.utf8 = terminal_set_locale() && !args_has(args, "ascii"),
                                .ascii = args_has(args, "ascii"),
                                .console = is_console(getenv("TERM")),
                                .no_colour = no_colour && *no_colour,
                                .restricted = args_has(args, "restricted"),
                                .glyphs = !args_has(args, "glyphs") ? GLYPHS_REMEMBERED
                                          : set                     ? GLYPHS_BRAILLE
                                                                    : GLYPHS_ASCII,
                                .fps = (int)fps,
                                .idle = (double)idle};
    return true;
}

static char *missing_exercise(const struct lesson *lesson)
{
    struct error error;
    for (int i = 0; lesson && i < lesson->step_count; i++)
        if (lesson->steps[i].exercise && !exercise_session_exists(&lesson->steps[i], &error))
            return buf_format("Warning: the exercise of step %d is missing: %s.", i + 1,
                              error.text);
    return NULL;
}

// Returns the signal that ended the visit, or 0.
static int attend(struct visit visit, bool plain)
{
    struct error error;
    char *warning = missing_exercise(visit.lesson);
    struct terminal *terminal = plain ? NULL : terminal_open(&error);
    if (terminal) {
        session_run(terminal, visit, warning);
    } else {
        if (!plain)
            command_warn("%s", error.text);
        if (warning)
            command_warn("%s", warning);
        plain_run(visit);
    }
    free(warning);
    return terminal ? terminal_close(terminal) : 0;
}

static int run(const struct args *args)
{
    struct visit visit = {.step = NONE};
    struct error error;
    if (!read_options(args, &visit.options, &error))
        return command_misused("%s", error.text);
    if (visit.options.restricted) // or Ctrl-\ would let a learner write a core file
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    int status = args->operand_count ? place_read(args, &visit.lesson, &visit.step) : EXIT_SUCCESS;
    if (status != EXIT_SUCCESS)
        return status;
    status = measured_option_for_lesson(args, visit.lesson, &visit.step);
    if (status != EXIT_SUCCESS) {
        lesson_free(visit.lesson);
        return status;
    }

    visit.progress = progress_open();
    if (!visit.options.restricted)
        credit_collect(visit.progress, visit.lesson);
    int signal_number = attend(visit, args_has(args, "plain"));
    const char *notice = progress_flush(visit.progress) ? NULL : progress_notice(visit.progress);
    if (notice)
        command_warn("%s", notice);
    progress_close(visit.progress);
    if (signal_number)
        raise(signal_number);
    return EXIT_SUCCESS;
}

const struct command command_menu = {
    .name = "",
    .operands = "",
    .about = "A tutorial on 2D physics and control. With no command it opens the lesson menu.",
    .options = (const struct option_def[]){TUTOR_OPTIONS, {0}},
    .run = run,
};

const struct command command_open = {
    .name = "open",
    .operands = "LESSON [STEP]",
    .least = 1,
    .most = 2,
    .summary = "Open a lesson, where you left it or at a step",
    .about = "LESSON is a name or a path, and is read again whenever its file is saved.\n"
             "STEP is a name or a number from 1.\n"
             "With --measured, it opens at a new step, to fit the scene to the file's data.",
    .example = "mechtutor open missile 4",
    .options =
        (const struct option_def[]){
            TUTOR_OPTIONS,
            MEASURED_OPTION,
            {"preset", "NAME", "with --measured: start from a preset"},
            {"set", "NAME=VALUE", "with --measured: set a parameter; may be repeated"},
            {"time", "S", "with --measured: simulate this many seconds"},
            {0}},
    .run = run,
};
