#include "tutor/save_program.h"

#include "base/file.h"
#include "sim/program.h"

#include <stdio.h>

static bool write_program(const char *path, const struct program *program,
                          enum program_format format, struct error *error)
{
    struct buf text = {0};
    program_add(&text, program, format);
    bool ok = file_create(path, text.data, text.length, error);
    buf_free(&text);
    return ok;
}

// Both files, or neither.
static bool write_both(struct tutor *tutor, const struct program *program, struct error *error)
{
    char script[96], page[96];
    int number = 0;
    do {
        number++;
        snprintf(script, sizeof script, "%s-matter-%d.js", program->setup.scene->name, number);
        snprintf(page, sizeof page, "%s-matter-%d.html", program->setup.scene->name, number);
    } while (file_exists(script) || file_exists(page));

    if (!write_program(script, program, PROGRAM_JS, error))
        return false;
    if (!write_program(page, program, PROGRAM_HTML, error)) {
        remove(script);
        return false;
    }
    if (program->warning_count == 0)
        tutor_say(tutor, "Saved %s for Node.js, and %s.", script, page);
    else
        tutor_say(tutor, "Saved %s and .html. Warning%s: %s", script,
                  program->warning_count > 1 ? " (more in the files)" : "", program->warnings[0]);
    return true;
}

void save_program(struct tutor *tutor, int unused)
{
    (void)unused;
    struct program program;
    struct error error;
    bool ok = program_open(&program, &tutor_comparison(tutor).now->frames.setup, &error);
    if (ok) {
        if (tutor->learners_law)
            program_warn(&program, "Your own law_%s is not carried over: this has the reference's.",
                         tutor->learners_law);
        ok = write_both(tutor, &program, &error);
        program_close(&program);
    }
    if (!ok)
        tutor_say(tutor, "Not saved: %s.", error.text);
}

char *save_program_preview(struct tutor *tutor)
{
    struct error error;
    char *heart = program_heart(&tutor->current, &error);
    if (!heart)
        tutor_say(tutor, "Nothing to show: %s.", error.text);
    return heart;
}
