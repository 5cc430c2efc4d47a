#include "support/swing.h"

#include "base/file.h"

#include <check.h>
#include <stdlib.h>

void swing_write(void)
{
    struct buf text = {0};
    buf_add(&text, "# Swing\n\n```lesson\nscene: damper\n```\n");
    static const char *const headings[] = {"First", "Second", "Third"};
    for (int i = 0; i < 3; i++)
        buf_addf(
            &text,
            "\n## %s\n\nThe torque $\\tau$ is 1000000000 times too small.\n\n"
            "$$ \\tau = -c \\, \\Delta\\omega $$\n\n"
            "```simulation\nset: damping=0.1 spin0=8\ntime: 60\nspeed: 1\nvary: damping gravity\n"
            "plot: angle\nmeasure: period energy_left\nshow: torque weight\n```\n",
            headings[i]);
    struct error error;
    ck_assert_msg(file_replace("swing.md", text.data, text.length, &error), "%s", error.text);
    buf_free(&text);
    char *folder = realpath(".", NULL);
    ck_assert_ptr_nonnull(folder);
    setenv("MECHTUTOR_PATH", folder, 1);
    free(folder);
}

struct pty *swing_start(struct pty_options options, const char *environment, const char *arguments)
{
    swing_write();
    struct pty *pty = pty_start(options, "%s \"$MECHTUTOR\" open swing %s", environment, arguments);
    swing_wait_past(pty, 0.1);
    return pty;
}

double swing_time(struct pty *pty)
{
    return pty_number_after(pty, " t = ");
}

static bool is_past(struct pty *pty, const void *time)
{
    return swing_time(pty) > *(const double *)time;
}

void swing_wait_past(struct pty *pty, double time)
{
    pty_wait_until(pty, is_past, &time, "the clock to move on");
}
