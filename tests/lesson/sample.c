#include "lesson/sample.h"

#include "base/file.h"
#include "lesson/parse.h"
#include "lint/lint.h"

#include <check.h>
#include <string.h>

struct lesson *sample_lesson(const char *text)
{
    struct problems problems = {0};
    struct error error = {""};
    struct lesson *lesson = lesson_parse(text, strlen(text), "damper.md", LESSON_WHOLE, &problems);
    ck_assert_msg(problems_none(&problems, "damper.md", &error), "%s", error.text);
    problems_free(&problems);
    return lesson;
}

const char *sample_lint(const char *text, bool strict)
{
    static struct buf found;
    struct problems problems = {0};
    struct lesson *lesson = lesson_parse(text, strlen(text), "damper.md", LESSON_WHOLE, &problems);
    struct algebra algebra = lint_lesson(lesson, strict, &problems);
    algebra_free(&algebra);
    buf_clear(&found);
    for (int i = 0; i < problems.count; i++)
        buf_addf(&found, "%d: %s\n", problems.list[i].line, problems.list[i].text);
    lesson_free(lesson);
    problems_free(&problems);
    return buf_text(&found);
}

void sample_write(const char *path, const char *text)
{
    struct error error = {""};
    ck_assert_msg(file_replace(path, text, strlen(text), &error), "%s", error.text);
}

void sample_assert_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "expected \"%s\" in \"%.1500s\"", part, text);
}
