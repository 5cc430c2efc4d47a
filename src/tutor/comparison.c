#include "tutor/comparison.h"

#include "base/text.h"
#include "tutor/words.h"

#include <string.h>

enum { WIDEST_TABLE = 60 };

struct column {
    const char *heading;
    const double *values; // one for each of the scene's metrics; NULL leaves the column out
    enum role role;
};

bool comparison_is_change(struct comparison runs)
{
    return runs.before && !runs.to_match;
}

static const struct quantity *metric(struct comparison runs, int row)
{
    return &runs.step->setup.scene->metrics[runs.step->measure[row]];
}

static int wider(int width, const char *text)
{
    return text_width(text) > width ? text_width(text) : width;
}

bool comparison_has_theory(struct comparison runs, int rows)
{
    for (int row = 0; row < rows; row++)
        if (isfinite(runs.now->outcome.theory[runs.step->measure[row]]))
            return true;
    return false;
}

// Each of these draws a column that ends at `right`, and returns where the next one ends.
static int draw_units(struct grid area, struct comparison runs, int rows, int right, bool unicode)
{
    int width = 0;
    for (int row = 0; row < rows; row++)
        width = wider(width, metric(runs, row)->unit);
    for (int row = 0; row < rows; row++) {
        struct buf unit = {0};
        tex_add_unit(&unit, metric(runs, row)->unit, unicode);
        grid_text(area, right - width, row + 1, buf_text(&unit), ROLE_PLAIN);
        buf_free(&unit);
    }
    return right - width - 1;
}

static int draw_column(struct grid area, struct comparison runs, int rows, int right,
                       struct column column)
{
    int width = wider(5, column.heading);
    for (int row = 0; row < rows; row++) {
        struct number_text figure =
            words_figure(metric(runs, row), column.values[runs.step->measure[row]]);
        grid_text(area, right - text_width(figure.text), row + 1, figure.text, column.role);
        width = wider(width, figure.text);
    }
    grid_textf(area, right - width - 1, 0, column.role, " %*s ", width, column.heading);
    return right - width - 1;
}

void comparison_draw(struct grid area, struct comparison runs, bool unicode)
{
    int rows =
        runs.step->measure_count < area.height - 1 ? runs.step->measure_count : area.height - 1;
    const struct column columns[] = {
        {"theory", comparison_has_theory(runs, rows) ? runs.now->outcome.theory : NULL,
         ROLE_TARGET},
        {"now", runs.now->outcome.metrics, ROLE_BODY},
        {runs.before_name, runs.before ? runs.before->outcome.metrics : NULL, ROLE_GHOST},
    };
    int right = draw_units(area, runs, rows, area.width < WIDEST_TABLE ? area.width : WIDEST_TABLE,
                           unicode);
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        if (columns[i].values && rows > 0)
            right = draw_column(area, runs, rows, right, columns[i]);
    for (int row = 0; row < rows; row++)
        grid_text(grid_view(area, 0, 0, right, area.height), 1, row + 1,
                  words_name(metric(runs, row)).text, ROLE_PLAIN);
}

static void add_sentence(struct buf *out, struct comparison runs, int row)
{
    const struct quantity *quantity = metric(runs, row);
    int index = runs.step->measure[row];
    double now = runs.now->outcome.metrics[index], theory = runs.now->outcome.theory[index];
    bool is_change = comparison_is_change(runs);
    if (is_change) {
        words_add_change(out, quantity, runs.before->outcome.metrics[index], now);
    } else {
        buf_addf(out, "%s: ", words_name(quantity).text);
        words_add_amount(out, quantity, now);
    }
    if (runs.before && !is_change) {
        buf_addf(out, "; the %s run gives ", runs.before_name);
        words_add_amount(out, quantity, runs.before->outcome.metrics[index]);
    }
    if (isfinite(theory)) {
        buf_add(out, "; theory says ");
        words_add_amount(out, quantity, theory);
    }
    buf_add(out, ".\n");
}

void comparison_add_words(struct buf *out, struct comparison runs)
{
    for (int row = 0; row < runs.step->measure_count; row++)
        add_sentence(out, runs, row);
}
