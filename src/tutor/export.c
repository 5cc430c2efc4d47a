#include "tutor/export.h"

#include "base/file.h"
#include "sim/trace.h"

#include <errno.h>
#include <string.h>

static bool write_trace(const char *path, const struct tutor *tutor, struct error *error)
{
    const struct frames *shown = &tutor_comparison(tutor).now->frames;
    FILE *out = fopen(path, "wx");
    bool ok = out != NULL;
    if (out) {
        if (tutor->learners_law)
            trace_write_frames(out, shown);
        else
            trace_write(out, &shown->setup);
        ok = !ferror(out);
        ok = fclose(out) == 0 && ok;
    }
    if (!ok)
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    if (out && !ok)
        remove(path);
    return ok;
}

// If it cannot, it takes the table away too.
static bool write_script(const char *script, struct buf command, const char *table,
                         struct error *error)
{
    if (file_create(script, command.data, command.length, error))
        return true;
    remove(table);
    return false;
}

static void say_saved(struct tutor *tutor, const char *table, const char *script)
{
    if (tutor->learners_law)
        tutor_say(tutor, "Saved your function's run in %s. %s runs the reference's.", table,
                  script);
    else if (tutor->exercise_runs.now)
        tutor_say(tutor, "Saved the reference's run in %s. %s repeats it.", table, script);
    else
        tutor_say(tutor, "Saved %s, and the command that repeats it in %s.", table, script);
}

void export_run(struct tutor *tutor)
{
    char table[64], script[64];
    int number = 0;
    do {
        number++;
        snprintf(table, sizeof table, "%s-%d.csv", tutor->current.scene->name, number);
        snprintf(script, sizeof script, "%s-%d.sh", tutor->current.scene->name, number);
    } while (file_exists(table) || file_exists(script));

    struct buf command = {0};
    struct error error;
    if (tutor->learners_law)
        buf_addf(&command,
                 "# %s holds the frames of a run with your own law_%s.\n"
                 "# This does not repeat it: it runs the same settings with the reference law.\n",
                 table, tutor->learners_law);
    setup_add_command(&command, &tutor_comparison(tutor).now->frames.setup);
    buf_add(&command, " --format csv\n");
    if (write_trace(table, tutor, &error) && write_script(script, command, table, &error))
        say_saved(tutor, table, script);
    else
        tutor_say(tutor, "Not saved: %s.", error.text);
    buf_free(&command);
}
