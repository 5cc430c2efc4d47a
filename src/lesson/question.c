#include "lesson/question.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/formula.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void question_free(struct question *question)
{
    choices_free(question->choices, question->choice_count);
    for (int i = 0; i < question->slip_count; i++) {
        formula_free(question->slips[i].value);
        free(question->slips[i].reply);
    }
    formula_free(question->answer);
    free(question->slips);
    free(question->unit);
    free(question->name);
    free(question->text);
    free(question->explanation);
}

// One spelling for all that people write: "kg m^2", "kg*m2" and "kg·m²" are "kgm2".
static char *unit_spelling(const char *unit)
{
    struct buf out = {0};
    while (*unit) {
        uint32_t code = text_next(&unit);
        if (code == 0xB2 || code == 0xB3)
            buf_add_char(&out, code - 0xB0 + '0');
        else if (code == 0xB0)
            buf_add(&out, "deg");
        else if (code != 0xB7 && code != 0xA0 && (code > '~' || !strchr(" ^*.", (int)code)))
            buf_add_char(&out, code);
    }
    if (strcasecmp(buf_text(&out), "degrees") == 0) {
        buf_clear(&out);
        buf_add(&out, "deg");
    }
    return buf_take(&out);
}

// The bytes of `text` before the unit; all of them, if it does not end in the unit. A unit that
// starts with a digit needs a space before it, so "21/s" is 21 in the unit 1/s.
static size_t length_before_unit(const char *text, const char *unit)
{
    char *wanted = unit_spelling(unit);
    size_t length = 0;
    for (bool found = false; !found && text[length]; length += !found) {
        char *rest = unit_spelling(text + length);
        found = length > 0 && *wanted && !isdigit((unsigned char)text[length]) &&
                (strcasecmp(rest, wanted) == 0 ||
                 (text_starts_with(wanted, "1/") && strcasecmp(rest, wanted + 1) == 0));
        free(rest);
    }
    free(wanted);
    return length;
}

bool question_read_number(const struct question *question, const char *text, double *value,
                          struct error *error)
{
    char *copy = mem_substring(text, length_before_unit(text, question->unit));
    const char *number = text_trim(copy);
    bool ok = number_parse(number, strcmp(question->unit, "rad") == 0, value, error);
    bool has_word = false;
    for (const char *at = number; *at; at++)
        has_word |= isalpha((unsigned char)*at) && !strchr("eE", *at);
    if (!ok && has_word)
        error_set(error, "'%.40s' is not a number%s%.40s", text,
                  *question->unit ? " in " : ", and this answer has no unit", question->unit);
    free(copy);
    return ok;
}

// The 1e-9 lets in an answer that is exactly at the edge.
bool question_accepts(const struct question *question, double given, double wanted)
{
    double within = question->within * (question->relative ? fabs(wanted) : 1);
    return fabs(given - wanted) <= within * (1 + 1e-9);
}
