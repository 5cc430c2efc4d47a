// The search and the glossary.
#include "cli/args.h"
#include "cli/commands.h"
#include "cli/place.h"
#include "terminal/terminal.h"
#include "tutor/lookup.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 78 };

static void print_entries(const struct lookup_entries *entries, bool unicode)
{
    struct page page = {.news = NONE};
    for (int i = 0; i < entries->count; i++)
        lookup_add_entry(&page, &entries->list[i], "");
    int news = NONE;
    struct grid grid = page_typeset(&page, NULL, (struct tex_style){unicode, WIDTH}, &news);
    struct buf text = {0};
    grid_print(grid, &text);
    fputs(buf_text(&text), stdout);
    buf_free(&text);
    grid_free(&grid);
    page_free(&page);
}

// With no words, the glossary. Returns how many it printed.
static int print_found(const struct args *args, const struct course *course, const char *words)
{
    bool unicode = terminal_set_locale() && !args_has(args, "ascii");
    struct error error;
    struct progress *progress = progress_read(&error);
    if (!progress)
        command_warn("%s", error.text);
    for (int i = 0; i < course->warning_count; i++)
        command_warn("%s", course->warnings[i]);
    struct lookup lookup;
    lookup_open(&lookup, course, progress);
    struct lookup_entries found = words ? lookup_search(&lookup, words) : lookup_terms(&lookup, "");
    int count = found.count;
    print_entries(&found, unicode);
    lookup_entries_free(&found);
    lookup_close(&lookup);
    if (progress)
        progress_close(progress);
    return count;
}

static int search(const struct args *args)
{
    struct buf words = {0};
    for (int i = 0; i < args->operand_count; i++)
        buf_addf(&words, "%s ", args->operands[i]);
    struct course course;
    course_load(&course);
    int count = print_found(args, &course, words.data);
    course_free(&course);
    buf_free(&words);
    return count > 0 ? EXIT_SUCCESS : command_failed("no step has all of those words");
}

static int glossary(const struct args *args)
{
    if (args->operand_count == 0) {
        struct course course;
        course_load(&course);
        print_found(args, &course, NULL);
        course_free(&course);
        return EXIT_SUCCESS;
    }
    struct lesson *lesson = NULL;
    int step = NONE, status = place_read(args, &lesson, &step);
    if (status != EXIT_SUCCESS)
        return status;
    print_found(args, &(struct course){.lessons = &lesson, .count = 1}, NULL);
    lesson_free(lesson);
    return EXIT_SUCCESS;
}

static const struct option_def options[] = {{"ascii", NULL, "write only 7-bit characters"}, {0}};

const struct command command_search = {
    .name = "search",
    .operands = "WORDS",
    .least = 1,
    .most = INT_MAX,
    .summary = "Find the steps that have all the words, best first",
    .about = "Each starts with the lesson and step that mechtutor open takes. A Greek letter\n"
             "goes by its name. The answer to a prediction or a challenge is left out until\n"
             "you have done it. Exits 1 if nothing is found.",
    .example = "mechtutor search critical damping",
    .options = options,
    .run = search,
};

const struct command command_glossary = {
    .name = "glossary",
    .operands = "[LESSON]",
    .most = 1,
    .summary = "Print each term with its meaning and its step",
    .example = "mechtutor glossary snake",
    .options = options,
    .run = glossary,
};
