#include "classroom/answer.h"

#include "base/file.h"
#include "classroom/workspace/material.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

const struct exercise *answer_exercise(const char *name)
{
    struct error error;
    int index = exercise_find(exercise_set_built_in(), name, &error);
    ck_assert_msg(index >= 0, "%s", error.text);
    return exercise_list[index];
}

char *answer_source(const char *name, const char *body)
{
    const char *starter = material_starter(answer_exercise(name));
    return buf_format("#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                      "#include <string.h>\n#include <unistd.h>\n%.*s\n{\n%s\n}\n",
                      (int)(strstr(starter, "\n{\n") - starter), starter, body);
}

char *answer_filled(const char *name, const char *value)
{
    const char *rest = strstr(material_starter(answer_exercise(name)), "    return ");
    if (!rest)
        return buf_format("for (int i = 0; i < links; i++) torque[i] = %s;", value);
    struct buf body = {0};
    for (; *rest != ';'; rest++)
        *rest == '0' ? buf_add(&body, value) : buf_add_bytes(&body, rest, 1);
    buf_add(&body, ";");
    return buf_take(&body);
}

void answer_write(const char *path, const char *name, const char *body)
{
    char *source = answer_source(name, body);
    struct error error;
    ck_assert_msg(file_replace(path, source, strlen(source), &error), "%s", error.text);
    free(source);
}

struct verdict answer_mark_source(const char *name, const char *source, uint64_t seed)
{
    static struct buf others;
    struct verdict verdict;
    ck_assert_msg(others.length > 0 || mark_prepare(&others, &verdict), "%s", verdict.report);
    struct buf text = {0};
    buf_add(&text, source);
    verdict = mark_and_wait(&(struct attempt){answer_exercise(name), &text, &others, seed});
    buf_free(&text);
    return verdict;
}

struct verdict answer_mark(const char *name, const char *body)
{
    char *source = answer_source(name, body);
    struct verdict verdict = answer_mark_source(name, source, MARK_PRACTICE_SEED);
    free(source);
    return verdict;
}
