#include "progress/progress.h"
#include "base/quote.h"
#include "base/text.h"
#include "classroom/session/credit.h"
#include "cli/args.h"
#include "cli/class_report.h"
#include "cli/commands.h"
#include "progress/first_answer.h"

#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_share(int done, int total, int width)
{
    char text[32] = "-";
    if (total > 0)
        snprintf(text, sizeof text, "%d/%d", done, total);
    printf("  %*s", width, text);
}

static void print_lesson(const struct progress *progress, const struct lesson *lesson, int width)
{
    struct tally tally = progress_tally(progress, lesson);
    printf("%s%*s", lesson->name, width - text_width(lesson->name), "");
    print_share(tally.seen, tally.steps, (int)strlen("steps seen"));
    print_share(tally.predicted, tally.predictions, (int)strlen("predictions"));
    print_share(tally.predicted_right, tally.predicted, (int)strlen("right"));
    print_share(tally.met, tally.challenges, (int)strlen("challenges"));
    print_share(tally.passed, tally.exercises, (int)strlen("exercises"));
    const char *place = progress_get(progress, lesson->name, "", FACT_PLACE);
    for (int i = 0; i < lesson->step_count; i++)
        if (strcmp(lesson->steps[i].name, place) == 0)
            printf("  %7d", i + 1);
    putchar('\n');
}

static void print_text(const struct progress *progress, const struct course *course)
{
    int width = text_width("lesson");
    for (int i = 0; i < course->count; i++)
        if (text_width(course->lessons[i]->name) > width)
            width = text_width(course->lessons[i]->name);
    printf("%-*s  steps seen  predictions  right  challenges  exercises  at step\n", width,
           "lesson");
    for (int i = 0; i < course->count; i++)
        print_lesson(progress, course->lessons[i], width);
}

static void print_step(const struct progress *progress, const struct lesson *lesson,
                       const struct step *step)
{
    const struct {
        const char *fact, *otherwise;
        bool applies;
    } columns[] = {
        {FACT_SEEN, "no", true},
        {FACT_PREDICTED, "open", step->prediction != NULL},
        {FACT_ANSWER, "", step->prediction != NULL},
        {FACT_CHALLENGE, "open", step->challenge != NULL},
        {FACT_HINTS, "0", step->challenge != NULL},
        {FACT_EXERCISE, "open", step->exercise != NULL},
    };
    quote_csv_text(stdout, lesson->name);
    printf(",%d,", (int)(step - lesson->steps) + 1);
    quote_csv_text(stdout, step->name);
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
        const char *value = progress_get(progress, lesson->name, step->name, columns[i].fact);
        putchar(',');
        if (columns[i].applies)
            quote_csv_text(stdout, *value ? value : columns[i].otherwise);
    }
    struct first_answer first = first_answer_get(progress, lesson->name, step->name);
    if (step->prediction && *first.text) {
        printf(",%s,", first.right ? "right" : "wrong");
        quote_csv_text(stdout, first.text);
        puts(first.tried ? ",yes" : ",no");
    } else {
        puts(",,,");
    }
}

static void print_csv(const struct progress *progress, const struct course *course)
{
    const struct passwd *user = getpwuid(getuid());
    char *login = user ? buf_format("%s", user->pw_name) : buf_format("%ld", (long)getuid());
    puts("login,lesson,number,step,seen,prediction,answer,challenge,hints,exercise,"
         "first_prediction,first_answer,after_seeing");
    for (int i = 0; i < course->count; i++)
        for (int j = 0; j < course->lessons[i]->step_count; j++) {
            quote_csv_text(stdout, login);
            putchar(',');
            print_step(progress, course->lessons[i], &course->lessons[i]->steps[j]);
        }
    free(login);
}

// `told` has the lessons that were named already.
static void warn_of_others(const struct progress *progress, const struct course *course,
                           struct facts *told)
{
    for (const char *name = ""; (name = progress_next_lesson(progress, name));) {
        struct fact_key key = {name, "", ""};
        bool listed = *facts_get(told, key) != '\0';
        for (int i = 0; i < course->count; i++)
            listed |= strcmp(course->lessons[i]->name, name) == 0;
        if (listed)
            continue;
        command_warn("'%s' has progress too; add its folder to MECHTUTOR_PATH to see it", name);
        facts_put(told, key, "yes");
    }
}

static struct course load_course(void)
{
    struct course course;
    course_load(&course);
    for (int i = 0; i < course.warning_count; i++)
        command_warn("%s", course.warnings[i]);
    return course;
}

// Looking at progress writes nothing, unless `make check` has passed something since.
static struct progress *with_credit(struct progress *read)
{
    if (!read || !credit_is_due())
        return read;
    progress_close(read);
    struct progress *progress = progress_open();
    credit_collect(progress, NULL);
    return progress;
}

static int print(bool csv)
{
    struct error error;
    struct progress *progress = with_credit(progress_read(&error));
    if (!progress)
        return command_failed("%s", error.text);
    struct course course = load_course();
    struct facts told = {0};
    (csv ? print_csv : print_text)(progress, &course);
    warn_of_others(progress, &course, &told);
    facts_free(&told);
    course_free(&course);
    progress_close(progress);
    return EXIT_SUCCESS;
}

// `in_table` is whether a row of the output already gives each learner's problem.
static int warn_of_class(const struct class_list *list, const struct course *course, bool in_table)
{
    struct facts told = {0};
    int failures = 0;
    for (int i = 0; i < list->count; i++) {
        const struct class_member *member = &list->members[i];
        failures += member->problem != NULL;
        if (member->progress)
            warn_of_others(member->progress, course, &told);
        else if (!in_table)
            command_warn("%s: %s", member->name, member->problem ? member->problem : "no progress");
    }
    facts_free(&told);
    return failures ? command_failed("%d of the %d could not be read", failures, list->count)
                    : EXIT_SUCCESS;
}

static int print_class(const struct args *args, bool csv)
{
    bool only_predictions = args_has(args, "predictions");
    struct course course = load_course();
    struct class_list list = class_read(args->operands, args->operand_count);
    struct polls polls = polls_take(&list, &course);
    if (!only_predictions) {
        class_print_learners(&list, &course, csv);
        fputs(csv ? "" : "\n", stdout);
    }
    if (!csv)
        class_print_predictions(&polls, only_predictions);
    else if (only_predictions)
        class_print_predictions_csv(&polls);
    fflush(stdout);
    int status = warn_of_class(&list, &course, !only_predictions);
    polls_free(&polls);
    class_free(&list);
    course_free(&course);
    return status;
}

static int reset_named(const char *name)
{
    struct progress *progress = progress_open();
    credit_collect(progress, NULL); // or it would come back after the reset
    progress_reset(progress, name);
    bool saved = progress_flush(progress);
    const char *notice = progress_notice(progress);
    if (notice)
        command_warn("%s", notice);
    progress_close(progress);
    if (!saved)
        return command_failed("%s was not reset", name);
    text_print_safe(stdout, name);
    puts(" is reset, and will start from its first step.");
    return EXIT_SUCCESS;
}

static bool has_progress(const char *lesson)
{
    struct error ignored;
    struct progress *progress = progress_read(&ignored);
    bool found = false;
    for (const char *name = "";
         progress && !found && (name = progress_next_lesson(progress, name));)
        found = strcmp(name, lesson) == 0;
    progress_close(progress);
    return found;
}

static int reset(const char *name_or_path)
{
    if (has_progress(name_or_path)) // even if the lesson itself has gone
        return reset_named(name_or_path);
    struct error error;
    bool unknown = false;
    struct lesson *lesson = course_open(name_or_path, &unknown, &error);
    if (!lesson)
        return unknown ? command_misused("%s", error.text) : command_failed("%s", error.text);
    int status = reset_named(lesson->name);
    lesson_free(lesson);
    return status;
}

static int run(const struct args *args)
{
    struct error error;
    int csv = args_choice(args, "format", (const char *const[]){"text", "csv", NULL}, &error);
    if (csv < 0)
        return command_misused("%s", error.text);
    if (args_has(args, "reset") && args_has(args, "format"))
        return command_misused("--reset prints no table, so it takes no --format");
    if (args_has(args, "class") && args_has(args, "reset"))
        return command_misused("--class only reads, so it takes no --reset");
    if (args_has(args, "class") && args->operand_count == 0)
        return command_misused("--class needs the learners' folders or files, such as /home/*");
    if (args_has(args, "class"))
        return print_class(args, csv);
    if (args->operand_count > 0)
        return command_misused("unexpected argument '%.80s'; for other learners, add --class",
                               args->operands[0]);
    if (args_has(args, "predictions"))
        return command_misused("--predictions needs --class");
    return args_has(args, "reset") ? reset(args_value(args, "reset")) : print(csv);
}

const struct command command_progress = {
    .name = "progress",
    .operands = "[PATH]...",
    .most = INT_MAX,
    .summary = "Show what you or a class have done, or start a lesson afresh",
    .about = "Text has a row for each lesson. CSV, for a teacher, has a row for each step.\n"
             "With --class, each PATH is a learner's home folder, state folder or progress\n"
             "file, or a folder of those.",
    .example = "mechtutor progress --format csv > progress.csv",
    .options =
        (const struct option_def[]){
            {"format", "FORMAT", "text or csv"},
            {"reset", "LESSON", "start one lesson afresh"},
            {"class", NULL, "show who is stuck, and the most missed predictions"},
            {"predictions", NULL, "with --class, only the answers to predictions, in full"},
            {0}},
    .run = run,
};
