#include "base/quote.h"
#include "base/text.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "lesson/course.h"

#include <stdlib.h>

static int exercises_in(const struct lesson *lesson)
{
    int count = 0;
    for (int i = 0; i < lesson->step_count; i++)
        count += lesson->steps[i].exercise != NULL;
    return count;
}

static void print_json(const struct course *course)
{
    putchar('[');
    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = course->lessons[i];
        printf("%s\n  {\"name\": ", i ? "," : "");
        quote_json_text(stdout, lesson->name);
        printf(", \"title\": ");
        quote_json_text(stdout, lesson->title);
        printf(", \"steps\": %d, \"exercises\": %d}", lesson->step_count, exercises_in(lesson));
    }
    puts("\n]");
}

static void print_text(const struct course *course)
{
    int width = text_width("lesson");
    for (int i = 0; i < course->count; i++)
        if (text_width(course->lessons[i]->name) > width)
            width = text_width(course->lessons[i]->name);
    printf("%-*s  steps  exercises  title\n", width, "lesson");
    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = course->lessons[i];
        if (course_heading(course, i))
            printf("\n%s:\n", course_heading(course, i));
        printf("%s%*s  %5d  %9d  %s\n", lesson->name, width - text_width(lesson->name), "",
               lesson->step_count, exercises_in(lesson), lesson->title);
    }
}

static int run(const struct args *args)
{
    struct error error;
    int json = args_choice(args, "format", (const char *const[]){"text", "json", NULL}, &error);
    if (json < 0)
        return command_misused("%s", error.text);
    struct course course;
    course_load(&course);
    for (int i = 0; i < course.warning_count; i++)
        command_warn("%s", course.warnings[i]);
    (json ? print_json : print_text)(&course);
    course_free(&course);
    return EXIT_SUCCESS;
}

const struct command command_list_lessons = {
    .name = "list",
    .operands = "",
    .summary = "List the lessons",
    .about = "Those that ship come first, then those in the folders of $MECHTUTOR_PATH.",
    .example = "mechtutor list --format json",
    .options = (const struct option_def[]){{"format", "FORMAT", "text or json"}, {0}},
    .run = run,
};
