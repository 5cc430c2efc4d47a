#include "classroom/workspace/workspace.h"
#include "base/file.h"
#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"
#include "classroom/assignment/secret.h"
#include "classroom/grading/roster.h"
#include "classroom/workspace/handing_out.h"
#include "cli/args.h"
#include "cli/commands.h"

#include <stdlib.h>
#include <string.h>

static void print_word(const char *before, const char *path, const char *after)
{
    char *word = quote_shell_word(path);
    fputs(before, stdout);
    text_print_safe(stdout, word);
    fputs(after, stdout);
    free(word);
}

static int report(struct workspace_change *change, bool ok, const struct error *error)
{
    fputs(buf_text(&change->news), stdout);
    buf_free(&change->news);
    if (!ok)
        return command_failed("%s", error->text);
    int count = workspace_count(change->folder);
    if (count > 0)
        printf("Added %d of the %d exercise%s%s.\n", change->added, count, count == 1 ? "" : "s",
               change->added < count ? ", and left the rest as they were" : "");
    print_word(count > 0 ? "To mark them: cd " : "The tasks are in README.md. To check: cd ",
               change->folder, " && make check\n");
    if (count > 0)
        puts("Start mechtutor in that folder too, and its e key edits these files.");
    return EXIT_SUCCESS;
}

static int make_chosen(struct workspace_change *change, const struct args *args)
{
    struct exercise_set all = exercise_set_built_in();
    bool *chosen = mem_alloc((size_t)all.count, sizeof *chosen), ok = true;
    struct error error;
    for (int i = 0; ok && i < args->option_count; i++)
        if (strcmp(args->options[i].name, "only") == 0)
            ok = exercise_choose(all, chosen, args->options[i].value, &error);
    const struct exercise **items = NULL;
    int count = 0;
    for (int i = 0; i < all.count; i++)
        if (chosen[i])
            *MEM_APPEND(items, count) = all.items[i];
    int status =
        ok ? report(change, hand_out_exercises(change, (struct exercise_set){items, count}, &error),
                    &error)
           : command_misused("%s", error.text);
    free(items);
    free(chosen);
    return status;
}

// The secret is beside the assignment, and a teacher's solutions are in the exercises' folders.
static bool stays_private(const struct assignment *assignment, const char *folder,
                          struct error *error)
{
    if (assignment->task_count > 0 && file_is_inside(assignment->folder, folder))
        return error_set(error,
                         "%.200s is inside %.200s, which would then hold the secret; choose "
                         "another folder",
                         assignment->path, folder);
    for (int i = 0; i < assignment->own_count; i++)
        if (file_is_inside(assignment->own_folders[i], folder))
            return error_set(error,
                             "%.200s is inside %.200s, which would then hold its solution; choose "
                             "another folder",
                             assignment->own_folders[i], folder);
    return true;
}

// A lost secret is not made again over recordings that came from it.
static bool find_secret(const struct assignment *assignment, bool used, struct siphash_key *secret,
                        struct error *error)
{
    const char *path = assignment->secret_path;
    if (assignment->task_count == 0)
        return true;
    if (!used && !file_exists(path)) {
        if (secret_create(path, error))
            print_word("Made the secret ", path,
                       ". Keep it safe, and from students: grade needs it.\n");
        else if (!file_exists(path)) // another run may just have made it
            return false;
    }
    return secret_read(path, secret, error);
}

static int make_for_student(struct workspace_change *change, const struct assignment *assignment,
                            const char *typed)
{
    if (!typed && assignment->task_count > 0)
        return command_misused("each student has numbers of their own in %s: give --student ID or "
                               "--roster FILE. Students get this workspace from their teacher",
                               assignment->path);
    struct buf safe = {0};
    text_add_safe(&safe, typed ? typed : "");
    const char *id = typed ? text_trim(safe.data) : NULL;
    struct siphash_key secret = {0};
    struct error error;
    bool ok = stays_private(assignment, change->folder, &error) &&
              workspace_is_free(change->folder, &error) &&
              find_secret(assignment, hand_out_has_recordings(change->folder, assignment), &secret,
                          &error) &&
              hand_out_assignment(change, assignment, id, &secret, &error);
    buf_free(&safe);
    return report(change, ok, &error);
}

static bool make_for_roster(struct workspace_change *change, const struct assignment *assignment,
                            const struct roster *roster, struct error *error)
{
    const char *top = change->folder;
    char **folders = mem_alloc((size_t)roster->count + 1, sizeof *folders);
    bool used = false, ok = true;
    for (int i = 0; ok && i < roster->count; i++) {
        folders[i] = buf_format("%s/%s", top, roster->students[i].id);
        used |= hand_out_has_recordings(folders[i], assignment);
        ok = stays_private(assignment, folders[i], error) && workspace_is_free(folders[i], error);
    }
    struct siphash_key secret = {0};
    ok = ok && find_secret(assignment, used, &secret, error);
    for (int i = 0; ok && i < roster->count; i++) {
        change->folder = folders[i];
        ok = hand_out_assignment(change, assignment, roster->students[i].id, &secret, error);
    }
    change->folder = top;
    file_list_free(folders);
    return ok;
}

static int make_for_class(struct workspace_change *change, const struct assignment *assignment,
                          const char *path)
{
    struct roster roster;
    struct error error;
    bool ok =
        roster_read(&roster, path, &error) && make_for_roster(change, assignment, &roster, &error);
    fputs(buf_text(&change->news), stdout);
    buf_free(&change->news);
    if (ok) {
        printf("%d workspace%s in ", roster.count, roster.count == 1 ? " is" : "s are");
        print_word("", change->folder, ", each named by its student's id.\n");
    }
    roster_free(&roster);
    return ok ? EXIT_SUCCESS : command_failed("%s", error.text);
}

static int make_assigned(struct workspace_change *change, const struct args *args)
{
    struct error error;
    struct assignment *assignment = assignment_load(args_value(args, "assignment"), &error);
    if (!assignment)
        return command_failed("%s", error.text);
    int status = args_has(args, "roster")
                     ? make_for_class(change, assignment, args_value(args, "roster"))
                     : make_for_student(change, assignment, args_value(args, "student"));
    assignment_free(assignment);
    return status;
}

static bool check_options(const struct args *args, struct error *error)
{
    for (int i = 0; i < args->option_count; i++) {
        const struct given_option *option = &args->options[i];
        if (strcmp(option->name, "solved") != 0 && !option->value[strspn(option->value, " ")])
            return error_set(error, "--%s is empty", option->name);
    }
    if (args_has(args, "only") + args_has(args, "assignment") + args_has(args, "from") > 1)
        return error_set(error, "choose one of --only, --assignment and --from");
    int whose = args_has(args, "student") + args_has(args, "roster");
    if (whose > 0 && !args_has(args, "assignment"))
        return error_set(error, "--student and --roster need --assignment FILE");
    if (args_has(args, "solved") && args_has(args, "roster"))
        return error_set(
            error, "--solved does not go with --roster: every student would get the solutions");
    return whose < 2 || error_set(error, "choose one of --student and --roster");
}

static int run(const struct args *args)
{
    struct workspace_change change = {args->operands[0], .solved = args_has(args, "solved")};
    struct error error;
    if (!*change.folder)
        return command_misused("the folder's name is empty");
    if (!check_options(args, &error))
        return command_misused("%s", error.text);
    if (args_has(args, "only"))
        return make_chosen(&change, args);
    if (args_has(args, "assignment"))
        return make_assigned(&change, args);
    if (args_has(args, "from"))
        return report(&change, hand_out_from(&change, args_value(args, "from"), &error), &error);
    change.added = workspace_make(exercise_set_built_in(), change.folder, change.solved, &error);
    return report(&change, change.added >= 0, &error);
}

const struct command command_workspace = {
    .name = "workspace",
    .operands = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Make a folder of exercises that `make check` marks",
    .about = "Run again, it adds what is missing and never overwrites your work.",
    .example = "mechtutor workspace mechanics",
    .options =
        (const struct option_def[]){
            {"only", "NAMES", "hold only these lessons or exercises, as in arm,snell"},
            {"assignment", "FILE", "hold only what this assignment sets"},
            {"student", "ID", "make the assignment's recordings for this student"},
            {"roster", "FILE", "make DIR/ID for each student in this class list"},
            {"from", "DIR", "add the assignment of a workspace that was handed out"},
            {"solved", NULL, "write solutions, not starters"},
            {0},
        },
    .run = run,
};
