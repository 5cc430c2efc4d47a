#include "lint/lint.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "classroom/assignment/assignment.h"
#include "classroom/assignment/identify_lint.h"
#include "classroom/own/own_exercise.h"
#include "classroom/own/proof.h"
#include "classroom/session/exercise_session.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "lesson/course.h"
#include "lesson/parse.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct linted_exercise {
    char *path; // the real one
    bool ok;
};

struct lint_run {
    const struct args *args;
    struct linted_exercise *exercises;
    int exercise_count;
};

static void say(const char *path, int line, const char *kind, const char *message)
{
    text_print_safe(stdout, path);
    printf(line ? ":%d: %s" : ":%.0d %s", line, kind);
    text_print_safe(stdout, message);
    putchar('\n');
}

static void say_problems(const char *path, const struct problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        const struct problem *problem = &problems->list[i];
        say(path, problem->line, problem->warning ? "warning: " : "", problem->text);
    }
}

static void report(const struct lesson *lesson, const struct problems *problems)
{
    say_problems(lesson->path, problems);
    char *summary = NULL;
    if (problems->errors > PROBLEMS_MAX)
        summary = buf_format("and %d more problems", problems->errors - PROBLEMS_MAX);
    else if (problems->errors == 0)
        summary =
            buf_format("ok, %d step%s", lesson->step_count, lesson->step_count > 1 ? "s" : "");
    if (summary)
        say(lesson->path, 0, "", summary);
    free(summary);
    fflush(stdout);
}

static void report_algebra(const char *path, const struct algebra *algebra, bool each)
{
    static const char *const names[STANDINGS] = {
        "proved: ", "given: ", "not checkable: ", "false: "};
    for (int i = 0; each && i < algebra->count; i++)
        say(path, algebra->entries[i].line, names[algebra->entries[i].standing],
            algebra->entries[i].text);
    char *totals = buf_format("%d proved, %d given, %d not checkable, %d false",
                              algebra->totals[STANDING_PROVED], algebra->totals[STANDING_GIVEN],
                              algebra->totals[STANDING_UNCHECKED], algebra->totals[STANDING_FALSE]);
    if (each || algebra->count > 0)
        say(path, 0, "algebra: ", totals);
    free(totals);
}

static void check_exercises(const struct lesson *lesson, struct problems *problems)
{
    for (int i = 0; i < lesson->step_count; i++) {
        const struct step *step = &lesson->steps[i];
        struct error error;
        if (step->exercise && !exercise_session_exists(step, &error))
            problems_warn(problems, step->exercise_line, "%s", error.text);
    }
}

static bool lint_file(const char *path, const struct args *args)
{
    struct problems problems = {0};
    struct lesson *lesson = lesson_read(path, LESSON_WHOLE, &problems);
    struct algebra algebra = lint_lesson(lesson, args_has(args, "strict"), &problems);
    report_algebra(lesson->path, &algebra, args_has(args, "algebra"));
    algebra_free(&algebra);
    check_exercises(lesson, &problems);
    report(lesson, &problems);
    bool ok = problems.errors == 0;
    lesson_free(lesson);
    problems_free(&problems);
    return ok;
}

static bool lint_exercise(const char *folder)
{
    struct own_folder *own = own_folder_read(folder);
    if (own_folder_is_sound(own))
        own_prove(own);
    int index = 0;
    for (const struct own_file *file; (file = own_folder_file(own, index)); index++)
        say_problems(file->path, &file->problems);
    bool ok = own_folder_is_sound(own);
    int mistakes = own->fresh.mistake_count;
    char *summary =
        buf_format("ok, %d check%s, %d mistake%s", own->check_count,
                   own->check_count == 1 ? "" : "s", mistakes, mistakes == 1 ? "" : "s");
    if (ok)
        say(folder, 0, "", summary);
    free(summary);
    own_folder_free(own);
    return ok;
}

// One exercise may be in the folder that is linted, and be set by several assignments.
static bool lint_exercise_once(struct lint_run *run, const char *folder)
{
    char *path = realpath(folder, NULL);
    for (int i = 0; path && i < run->exercise_count; i++) {
        if (strcmp(run->exercises[i].path, path) == 0) {
            free(path);
            return run->exercises[i].ok;
        }
    }
    bool ok = lint_exercise(folder);
    if (path)
        *MEM_APPEND(run->exercises, run->exercise_count) = (struct linted_exercise){path, ok};
    return ok;
}

static bool lint_assignment(struct lint_run *run, const char *path)
{
    struct problems problems = {0};
    struct assignment *assignment = assignment_read(path, &problems);
    for (int i = 0; i < assignment->task_count; i++)
        identify_lint(&assignment->tasks[i], &problems);
    bool ok = problems.errors == 0;
    for (int i = 0; i < assignment->own_count; i++)
        ok = lint_exercise_once(run, assignment->own_folders[i]) && ok;
    say_problems(path, &problems);
    int exercises = assignment->exercises.count, tasks = assignment->task_count;
    double points = assignment_total(assignment);
    char *summary = buf_format("ok, %d exercise%s, %d identify task%s, %g point%s", exercises,
                               exercises == 1 ? "" : "s", tasks, tasks == 1 ? "" : "s", points,
                               points == 1 ? "" : "s");
    if (ok)
        say(path, 0, "", summary);
    free(summary);
    assignment_free(assignment);
    problems_free(&problems);
    return ok;
}

// The folder, if the path is a teacher's exercise or one of its two main files. Else NULL.
static char *exercise_folder(const char *path)
{
    if (own_exercise_is_folder(path))
        return mem_string(path);
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char *folder = slash ? mem_substring(path, (size_t)(slash - path)) : mem_string(".");
    if ((strcmp(name, "solution.c") == 0 || strcmp(name, "exercise.md") == 0) &&
        own_exercise_is_folder(folder))
        return folder;
    free(folder);
    return NULL;
}

static bool lint_path(struct lint_run *run, const char *path)
{
    char *folder = exercise_folder(path);
    bool ok = folder                    ? lint_exercise_once(run, folder)
              : assignment_is_one(path) ? lint_assignment(run, path)
                                        : lint_file(path, run->args);
    free(folder);
    return ok;
}

// The folders just inside this one that are a teacher's exercises, as file_list gives names.
static char **exercises_within(const char *folder)
{
    char **names = file_list(folder), **found = NULL;
    int count = 0;
    for (char **name = names; *name; name++) {
        char *path = buf_format("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", *name);
        if (own_exercise_is_folder(path))
            *MEM_APPEND(found, count) = path;
        else
            free(path);
    }
    file_list_free(names);
    *MEM_APPEND(found, count) = NULL;
    return found;
}

static bool lint_operand(struct lint_run *run, const char *operand)
{
    if (own_exercise_is_folder(operand))
        return lint_exercise_once(run, operand);
    char **paths = course_files(operand), **folders = exercises_within(operand);
    bool ok = *paths || *folders;
    if (!ok)
        command_failed("%s holds no lesson.md or other .md file", operand);
    for (char **folder = folders; *folder; folder++)
        ok = lint_exercise_once(run, *folder) && ok;
    for (char **path = paths; *path; path++)
        ok = lint_path(run, *path) && ok;
    file_list_free(folders);
    file_list_free(paths);
    return ok;
}

static int run_command(const struct args *args)
{
    struct lint_run run = {.args = args};
    bool ok = true;
    for (int i = 0; i < args->operand_count; i++)
        ok = lint_operand(&run, args->operands[i]) && ok;
    for (int i = 0; i < run.exercise_count; i++)
        free(run.exercises[i].path);
    free(run.exercises);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command command_lint = {
    .name = "lint",
    .operands = "PATH...",
    .least = 1,
    .most = INT_MAX,
    .summary = "Check lesson files, and prove their claims by running them",
    .about = "A PATH is a lesson, an assignment, the folder of an exercise of your own, or a\n"
             "folder of those. Every problem is printed as file:line: message.",
    .example = "mechtutor lint --strict my-lesson.md",
    .options =
        (const struct option_def[]){
            {"strict", NULL, "also ask for proof of every number, and for whole steps"},
            {"algebra", NULL, "say which lines of each derivation were proved"},
            {0}},
    .run = run_command,
};
