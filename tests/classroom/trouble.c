#include "classroom/trouble.h"

#include "base/file.h"
#include "classroom/answer.h"
#include "support/shell.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void trouble_make_class(void)
{
    ck_assert_int_eq(
        shell_run("mkdir -p class/ann class/bob class/cat && mkdir -m 777 shared").status, 0);
    answer_write("class/ann/snell.c", "snell", "// Ann's\n" RIGHT_SNELL);
    answer_write("class/bob/snell.c", "snell", "// Bob's\n" RIGHT_SNELL);
    answer_write("class/cat/snell.c", "snell", "// Cat's\n" RIGHT_SNELL);
}

void trouble_wrap_compiler(const char *commands)
{
    char *here = getcwd(NULL, 0), *compiler = buf_format("sh %s/wrapper", here);
    char *script = buf_format("SHARED=%s/shared\nif grep -qs \"Bob's\" snell.c; then\n%s\nfi\n"
                              "exec cc \"$@\"\n",
                              here, commands);
    struct error error;
    ck_assert_msg(file_replace("wrapper", script, strlen(script), &error), "%s", error.text);
    setenv("CC", compiler, 1);
    free(script);
    free(compiler);
    free(here);
}
