#include "plain/plain.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "classroom/session/credit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_LINE = 256 };

static bool is_listed(const struct plain *plain, const char *name)
{
    for (int i = 0; i < plain->course.count; i++)
        if (strcmp(plain->course.lessons[i]->name, name) == 0)
            return true;
    return false;
}

static const char *resumed_lesson(const struct plain *plain)
{
    const char *last = progress_get(plain->progress, "", "", FACT_LESSON);
    if (is_listed(plain, last))
        return last;
    return plain->course.count > 0 ? plain->course.lessons[0]->name : "";
}

void plain_say_menu(struct plain *plain)
{
    int missed = 0;
    plain->in_menu = true;
    plain_say(plain, "mechtutor: physics and control, one parameter at a time.");
    for (int i = 0; i < plain->course.count; i++) {
        const struct lesson *lesson = plain->course.lessons[i];
        struct tally tally = progress_tally(plain->progress, lesson);
        if (course_heading(&plain->course, i))
            plain_say(plain, "%s:", course_heading(&plain->course, i));
        plain_say(plain, "%d. %s (%s): %d of %d steps seen, %d of %d challenges met.", i + 1,
                  lesson->title, lesson->name, tally.seen, tally.steps, tally.met,
                  tally.challenges);
        missed += answers_missed(plain->progress, lesson);
    }
    if (missed > 0)
        plain_say(plain, "Type review to try again the %d that you missed.", missed);
    plain_say(plain, "Type a number or a name, or press Enter for %s. q quits.",
              resumed_lesson(plain));
}

// Only what the menu lists: a path typed here would let a restricted login read other files.
static void choose_lesson(struct plain *plain, const char *typed)
{
    const char *name = *typed ? typed : resumed_lesson(plain);
    struct error error;
    error_set(&error, "There is no lesson '%.40s'. Type a number from 1 to %d, or q.", name,
              plain->course.count);
    for (int i = 0; i < plain->course.count; i++) {
        const struct lesson *listed = plain->course.lessons[i];
        if (strcmp(name, listed->name) != 0 && strcmp(name, number_exact(i + 1).text) != 0)
            continue;
        struct lesson *lesson = lesson_load(listed->path, &error);
        if (!lesson)
            break;
        tutor_open(&plain->tutor, plain->progress, lesson, NONE);
        plain_say_step(plain);
        return;
    }
    plain_say(plain, "%s", error.text);
}

// The rest of a line that is too long is dropped, not taken for another command.
static bool read_line(char *line)
{
    fputs("> ", stdout);
    fflush(stdout);
    int length = 0, byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length < LONGEST_LINE - 1)
            line[length++] = (char)byte;
    line[length] = '\0';
    if (byte == EOF || !isatty(STDIN_FILENO))
        putchar('\n');
    return byte != EOF || length > 0;
}

static void save(struct plain *plain)
{
    progress_save(plain->progress);
    const char *notice = progress_notice(plain->progress);
    if (notice)
        plain_say(plain, "%s", notice);
}

static bool needs_no_step(enum action_id id)
{
    return id == ACTION_SETTINGS || id == ACTION_REVIEW || id == ACTION_SEARCH ||
           id == ACTION_GLOSSARY;
}

static void obey(struct plain *plain, char *line)
{
    struct request request;
    struct error error;
    if (!plain->options.restricted)
        credit_collect(plain->progress, plain->tutor.lesson);
    bool known = request_parse(line, &request, &error);
    if (known && request.id == ACTION_QUIT && !*request.operand) {
        plain->quit = true;
    } else if (plain->quiz.count > 0) {
        plain_answer_quiz(plain, line);
    } else if (plain_choose_found(plain, line)) {
        return;
    } else if (known && plain->in_menu && needs_no_step(request.id) && !is_listed(plain, line)) {
        plain_act(plain, request);
    } else if (plain->in_menu) {
        choose_lesson(plain, line);
    } else {
        unsigned runs = plain->tutor.runs;
        if (tutor_reload(&plain->tutor))
            plain_say(plain, "%s", plain->tutor.message.data);
        if (plain->tutor.runs != runs) {
            exercise_view_close(&plain->exercise);
            sweeps_free(&plain->sweeps); // their scene may have been the old lesson's
        }
        tutor_work(&plain->tutor, INFINITY);
        plain_command(plain, line);
    }
}

void plain_run(struct visit visit)
{
    struct plain *plain = mem_alloc(1, sizeof *plain);
    plain->options = visit.options;
    plain->progress = visit.progress;
    course_load(&plain->course);
    for (int i = 0; i < plain->course.warning_count; i++)
        plain_say(plain, "Left out: %s", plain->course.warnings[i]);
    if (visit.lesson) {
        tutor_open(&plain->tutor, plain->progress, visit.lesson, visit.step);
        plain_say_step(plain);
    } else {
        plain_say_menu(plain);
    }
    char line[LONGEST_LINE];
    for (save(plain); !plain->quit && !ferror(stdout) && read_line(line); save(plain))
        obey(plain, text_trim(line));
    exercise_view_close(&plain->exercise);
    sweeps_free(&plain->sweeps);
    tutor_close(&plain->tutor);
    quiz_close(&plain->quiz);
    lookup_entries_free(&plain->found);
    course_free(&plain->whole_course);
    course_free(&plain->course);
    free(plain);
}
