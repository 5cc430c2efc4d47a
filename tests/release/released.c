#include "release/released.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FIELDS = 2000, LONGEST = 160 };

// Rounding leaves a figure that should be 0 at about 1e-15 of its neighbours.
static const double RELATIVE = 1e-6, ABSOLUTE = 1e-9;

struct json_leaves {
    int count;
    struct {
        char path[LONGEST], value[LONGEST]; // as "/points/0/status" and "\"ok\""
    } at[MOST_FIELDS];
};

void released_check_status(struct shell_result result)
{
    size_t length = strlen(result.err);
    ck_assert_msg(result.status == 0, "exit %d\n%s\n%.2000s", result.status,
                  result.err + (length > 1500 ? length - 1500 : 0), result.out);
}

static const char *contents(const char *file)
{
    struct shell_result result = shell_run("cat %s", file);
    ck_assert_msg(result.status == 0 && *result.out, "nothing in %s", file);
    return result.out;
}

static const char *after_separators(const char *text)
{
    return text + strspn(text, " \t\r\n,:");
}

static int token_length(const char *text)
{
    if (*text != '"')
        return (int)strcspn(text, " \t\r\n,]}");
    int length = 1;
    for (; text[length] && text[length] != '"'; length++)
        length += text[length] == '\\' && text[length + 1];
    ck_assert_msg(text[length], "a string has no end");
    return length + 1;
}

// Adds the leaves of one value, and returns the text after it.
static const char *flatten(const char *text, const char *path, struct json_leaves *leaves)
{
    text = after_separators(text);
    if (*text != '{' && *text != '[') {
        int length = token_length(text);
        ck_assert_msg(length > 0 && leaves->count < MOST_FIELDS, "no value at %s", path);
        snprintf(leaves->at[leaves->count].path, LONGEST, "%s", path);
        snprintf(leaves->at[leaves->count++].value, LONGEST, "%.*s", length, text);
        return text + length;
    }
    bool is_object = *text == '{';
    text = after_separators(text + 1);
    for (int index = 0; *text != (is_object ? '}' : ']'); index++) {
        char inner[LONGEST];
        int length = is_object ? token_length(text) : 0;
        if (is_object)
            snprintf(inner, sizeof inner, "%s/%.*s", path, length - 2, text + 1);
        else
            snprintf(inner, sizeof inner, "%s/%d", path, index);
        text = after_separators(flatten(text + length, inner, leaves));
    }
    return text + 1;
}

static bool is_number(const char *value)
{
    return isdigit((unsigned char)value[*value == '-']);
}

static bool agree(const char *then, const char *now)
{
    if (!is_number(then) || !is_number(now))
        return strcmp(then, now) == 0;
    double figure = strtod(then, NULL);
    return fabs(strtod(now, NULL) - figure) <= fmax(RELATIVE * fabs(figure), ABSOLUTE);
}

void released_check_json(const char *released, const char *today, bool figures)
{
    static struct json_leaves then, now;
    then.count = now.count = 0;
    flatten(contents(released), "", &then);
    flatten(contents(today), "", &now);
    for (int i = 0; i < then.count; i++) {
        const char *path = then.at[i].path, *value = then.at[i].value;
        int found = 0;
        while (found < now.count && strcmp(now.at[found].path, path) != 0)
            found++;
        ck_assert_msg(found < now.count, "%s: %s is gone", released, path);
        // A metric may gain a formula.
        bool held = figures && !(strstr(path, "/theory/") && strcmp(value, "null") == 0);
        ck_assert_msg(!held || agree(value, now.at[found].value), "%s: %s was %s, and is %s",
                      released, path, value, now.at[found].value);
    }
}

void released_check_columns(const char *released, const char *today)
{
    char *then = strdup(contents(released)), *now = strdup(contents(today));
    ck_assert(then && now);
    then[strcspn(then, "\r\n")] = now[strcspn(now, "\r\n")] = '\0';
    char *wanted = then, *left = now;
    for (const char *column; (column = strsep(&wanted, ","));) {
        const char *found = strsep(&left, ",");
        while (found && strcmp(found, column) != 0)
            found = strsep(&left, ",");
        ck_assert_msg(found, "%s: the column %s is gone or out of order", released, column);
    }
    free(then);
    free(now);
}
