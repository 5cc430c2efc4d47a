#include "support/shell.h"

#include "base/buf.h"
#include "base/file.h"

#include <check.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[] = "/tmp/mechtutor-test-XXXXXX";

void shell_make_scratch(void)
{
    // Others may pass through, since some tests run commands as another user.
    if (!mkdtemp(scratch) || chmod(scratch, 0755) != 0)
        abort();
}

void shell_enter_scratch(void)
{
    char *folder = buf_format("%s/XXXXXX", scratch);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chmod(folder, 0755), 0);
    ck_assert_int_eq(chdir(folder), 0);
    setenv("XDG_STATE_HOME", folder, 1);
    unsetenv("MECHTUTOR_PATH");
    free(folder);
}

void shell_remove_scratch(void)
{
    file_remove_tree(scratch);
}

static const char *collect(struct buf *into, const char *name)
{
    char *path = buf_format("%s/%s", scratch, name);
    struct error error;
    buf_clear(into);
    ck_assert_msg(file_read(path, (size_t)1 << 30, into, &error), "%s", error.text);
    free(path);
    return buf_text(into);
}

struct shell_result shell_run(const char *format, ...)
{
    static struct buf out, err;
    struct buf command = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_add(&command, "(");
    buf_addv(&command, format, arguments);
    va_end(arguments);
    buf_addf(&command, "\n) </dev/null >%s/out 2>%s/err", scratch, scratch);
    int status = system(command.data);
    buf_free(&command);
    return (struct shell_result){WIFEXITED(status) ? WEXITSTATUS(status) : -1, collect(&out, "out"),
                                 collect(&err, "err")};
}
