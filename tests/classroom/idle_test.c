// No exercise gives marks for returning an argument or a constant.
#include "base/mem.h"
#include "base/text.h"
#include "classroom/answer.h"
#include "classroom/workspace/material.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static void earns_nothing(const char *name, char *body)
{
    struct verdict verdict = answer_mark(name, body);
    ck_assert_msg(verdict.score == 0 && (verdict.standing == STANDING_WRONG ||
                                         verdict.standing == STANDING_UNTOUCHED),
                  "%s with '%s' earns %g: %s", name, body, verdict.score, verdict.report);
    free(body);
}

// Every structure in laws.h is made of doubles: two of them, four in a PID, or ten in a chase.
static void try_structure(const char *name, const char *result, const char *type,
                          const char *argument)
{
    if (strcmp(type, result) == 0)
        earns_nothing(name, buf_format("return %s;", argument));
    int count = strstr(type, "chase") ? 10 : strstr(type, "pid") ? 4 : 2;
    for (int i = 0; i < count; i++) {
        char *field = buf_format("((const double *)&%s)[%d]", argument, i);
        earns_nothing(name, answer_filled(name, field));
        free(field);
    }
}

static void try_argument(const char *name, const char *result, char *declaration)
{
    char *argument = strrchr(declaration, ' ');
    *argument++ = '\0';
    if (strcmp(declaration, "void") == 0) // a controller's memory, which it is given empty
        return;
    if (*argument == '*' && !strstr(declaration, "struct")) {
        char *element = buf_format("%s[i]", argument + 1);
        earns_nothing(name, answer_filled(name, element));
        free(element);
    } else if (strstr(declaration, "struct") || strstr(declaration, "vec2")) {
        try_structure(name, result, declaration, argument);
    } else {
        earns_nothing(name, answer_filled(name, argument));
    }
}

START_TEST(an_argument_or_a_constant_earns_nothing)
{
    const char *name = exercise_list[_i]->name;
    char *starter = mem_string(material_starter(exercise_list[_i])), *rest = NULL;
    char *result = strstr(strstr(starter, "#include"), "\n\n") + 2,
         *arguments = strchr(result, '(') + 1;
    *strstr(result, " law_") = *strchr(arguments, ')') = '\0';
    for (char *each = strtok_r(arguments, ",", &rest); each; each = strtok_r(NULL, ",", &rest))
        try_argument(name, result, text_trim(each));
    earns_nothing(name, answer_filled(name, "1"));
    earns_nothing(name, answer_filled(name, "0.15"));
    free(starter);
}
END_TEST

START_TEST(a_check_that_a_copy_passes_is_explained)
{
    struct verdict verdict = answer_mark("wrap_angle", "return angle;");
    ASSERT_HAS(verdict.report, "1 of 4 checks pass");
    ASSERT_HAS(verdict.report, "No marks yet: returning an argument");
    ck_assert_double_eq(
        answer_mark("wrap_angle", "return angle > M_PI ? angle - 2 * M_PI : angle;").score, 0.5);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, an_argument_or_a_constant_earns_nothing, 0,
                        exercise_set_built_in().count);
    tcase_add_test(cases, a_check_that_a_copy_passes_is_explained);
}
