#include "tutor/export.h"

#include "base/file.h"
#include "sim/trace.h"

#include <errno.h>
#include <string.h>

static bool write_trace(const char *path, const struct setup *setup, struct error *error)
{
    FILE *out = fopen(path, "wx");
    bool ok = out != NULL;
    if (out) {
        trace_write(out, setup);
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
    setup_add_command(&command, &tutor->current);
    buf_add(&command, " --format csv\n");
    if (write_trace(table, &tutor->current, &error) && write_script(script, command, table, &error))
        tutor_say(tutor, "Saved %s, and the command that repeats it in %s.", table, script);
    else
        tutor_say(tutor, "Not saved: %s.", error.text);
    buf_free(&command);
}
