#include "tutor/words.h"

#include "base/text.h"
#include "sim/param.h"

#include <math.h>
#include <string.h>

static const double ROUNDING_NOISE = 1e-9;

struct number_text words_name(const struct quantity *quantity)
{
    struct number_text name;
    snprintf(name.text, sizeof name.text, "%s", quantity->name);
    for (char *gap = strchr(name.text, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return name;
}

struct number_text words_figure(const struct quantity *quantity, double value)
{
    if (quantity->flag && isfinite(value))
        return value > 0 ? (struct number_text){"yes"} : (struct number_text){"no"};
    // A tiny figure says little in its second and third digits, and they would widen a table.
    return number_rounded(fabs(value) < ROUNDING_NOISE ? 0 : value, fabs(value) < 1e-3 ? 1 : 3);
}

static void add_unit(struct buf *out, const char *unit)
{
    if (*unit)
        buf_addf(out, "%s%s", *unit == '%' ? "" : " ", unit + text_starts_with(unit, "1/"));
}

void words_add_amount(struct buf *out, const struct quantity *quantity, double value)
{
    buf_add(out, isfinite(value) ? words_figure(quantity, value).text : "none");
    add_unit(out, isfinite(value) ? quantity->unit : "");
}

void words_add_setting(struct buf *out, const struct param *param, double value)
{
    buf_addf(out, "%s = %s", param->is.name, param_text(param, value).text);
    add_unit(out, param->is.unit);
}

void words_add_difference(struct buf *out, const struct setup *setup, const struct setup *other,
                          int except)
{
    size_t start = out->length;
    for (int i = 0; i < setup->scene->param_count; i++)
        if (i != except && setup->params[i] != other->params[i]) {
            buf_add(out, out->length > start ? ", " : "");
            words_add_setting(out, &setup->scene->params[i], setup->params[i]);
        }
    if (out->length == start)
        buf_add(out, "other pushes");
}

void words_add_change(struct buf *out, const struct quantity *quantity, double before, double now)
{
    buf_addf(out, "%s ", words_name(quantity).text);
    if (strcmp(words_figure(quantity, before).text, words_figure(quantity, now).text) == 0) {
        buf_add(out, "stayed at ");
    } else {
        bool measured = !quantity->flag && isfinite(before) && isfinite(now) && before * now >= 0;
        buf_addf(out, "%s from ", !measured ? "went" : now > before ? "rose" : "fell");
        words_add_amount(out, quantity, before);
        buf_add(out, " to ");
    }
    words_add_amount(out, quantity, now);
}
