#include "base/text.h"
#include "cli/commands.h"
#include "cli/place.h"
#include "handout/handout.h"
#include "handout/html.h"
#include "terminal/terminal.h"

#include <stdio.h>
#include <stdlib.h>

static void print_text(struct tutor *tutor, int first, int last, bool unicode)
{
    for (int i = first; i <= last; i++) {
        struct buf text = {0};
        tutor_go(tutor, i);
        handout_add(&text, tutor, unicode);
        printf("%s%s", i > first ? "\n" : "", buf_text(&text));
        buf_free(&text);
    }
}

static void report_changes(const struct wording_changes *changes, bool list)
{
    if (changes->count > 0)
        command_warn("note: %d %s about keys reworded or left out%s", changes->count,
                     changes->count == 1 ? "sentence" : "sentences",
                     list ? ":" : "; add --list-reworded to see which");
    for (int i = 0; list && i < changes->count; i++)
        if (changes->list[i].step > 0)
            command_warn("step %d: %s", changes->list[i].step, changes->list[i].sentence);
        else
            command_warn("summary: %s", changes->list[i].sentence);
}

static void print_html(struct tutor *tutor, int first, int last, const struct args *args)
{
    struct buf page = {0};
    struct wording_changes changes = {0};
    html_add_lesson(&page, tutor, first, last,
                    args_has(args, "worksheet") ? EDITION_WORKSHEET
                    : args_has(args, "answers") ? EDITION_ANSWERS
                                                : EDITION_HANDOUT,
                    &changes);
    report_changes(&changes, args_has(args, "list-reworded"));
    wording_changes_free(&changes);
    const char *text = page.data;
    if (args_has(args, "ascii"))
        for (uint32_t c = text_next(&text); c; c = text_next(&text))
            printf(c < 128 ? "%c" : "&#%d;", (int)c);
    else
        fputs(text, stdout);
    buf_free(&page);
}

static bool read_format(const struct args *args, bool *html, struct error *error)
{
    static const char *const formats[] = {"text", "html", NULL};
    int format = args_choice(args, "format", formats, error);
    bool worksheet = args_has(args, "worksheet"), answers = args_has(args, "answers");
    *html = format == 1;
    if (worksheet && answers)
        return error_set(error, "give --worksheet or --answers, not both");
    if (format == 0 && (worksheet || answers))
        return error_set(error, "--%s needs --format html", worksheet ? "worksheet" : "answers");
    if (format == 0 && args_has(args, "list-reworded"))
        return error_set(error, "--list-reworded needs --format html");
    return format >= 0;
}

static int run(const struct args *args)
{
    struct lesson *lesson = NULL;
    struct error error;
    bool html = false;
    if (!read_format(args, &html, &error))
        return command_misused("%s", error.text);
    int step = NONE, status = place_read(args, &lesson, &step);
    if (status != EXIT_SUCCESS)
        return status;
    bool unicode = terminal_set_locale() && !args_has(args, "ascii");
    int first = step == NONE ? 0 : step, last = step == NONE ? lesson->step_count - 1 : step;
    struct tutor tutor = {0};
    tutor_open(&tutor, NULL, lesson, first);
    if (html)
        print_html(&tutor, first, last, args);
    else
        print_text(&tutor, first, last, unicode);
    tutor_close(&tutor);
    return EXIT_SUCCESS;
}

const struct command command_show = {
    .name = "show",
    .operands = "LESSON [STEP]",
    .least = 1,
    .most = 2,
    .summary = "Print a lesson, or one step, as a handout",
    .example = "mechtutor show arm 3",
    .options =
        (const struct option_def[]){
            {"format", "FORMAT", "text, or html for a page to print"},
            {"worksheet", NULL, "leave room for the learner's answers"},
            {"answers", NULL, "the teacher's key to the worksheet"},
            {"list-reworded", NULL, "list the sentences that were reworded for paper"},
            {"ascii", NULL, "write only 7-bit characters"},
            {0}},
    .run = run,
};
