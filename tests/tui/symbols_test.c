// A length, an angle or a force is in the picture of the step that first names it.
#include "base/mem.h"
#include "sim/picture.h"
#include "support/shipped.h"
#include "support/stage.h"
#include "support/suite.h"

#include <string.h>

static struct course course;

static bool is_drawable(const char *symbol)
{
    static const char *const units[] = {"m", "rad", "N", "N m"};
    struct live live = tutor_live(&stage.tutor, 0);
    struct tex_symbols symbols = live_symbols(&live);
    struct tex_value value = {.unit = ""};
    symbols.look_up(symbols.context, symbol, &value);
    for (int i = 0; i < COUNT(units); i++)
        if (value.unit && strcmp(value.unit, units[i]) == 0)
            return true;
    return false;
}

static bool is_named_by(const struct quantity *quantity, const char *symbol)
{
    const char *meaning = live_meaning(stage.tutor.step, symbol);
    return meaning && strcmp(quantity->name, meaning) == 0;
}

static bool is_plotted(const char *symbol)
{
    const struct step *step = stage.tutor.step;
    const struct scene *scene = step->setup.scene;
    const struct graph *graph = step->graphs;
    if (step->graph_count == 0)
        return false;
    bool found =
        is_named_by(&scene->signals[graph->signal], symbol) ||
        (graph->paired && is_named_by(&scene->signals[graph->second], symbol)) ||
        (graph->tripled && is_named_by(&scene->signals[graph->third], symbol)) ||
        (graph->against != AGAINST_TIME && is_named_by(&scene->signals[graph->against], symbol));
    for (int i = 0; i < step->mark_count; i++)
        found |= is_named_by(&scene->metrics[step->marks[i]], symbol);
    return found;
}

static void add_symbols(struct symbol_roles *symbols, const struct markdown *node)
{
    struct buf marked = {0};
    if (node->kind == MARKDOWN_MATHS)
        buf_addf(&marked, "$%s$", node->text);
    symbol_roles_add(symbols, buf_text(&marked), ROLE_BODY);
    buf_free(&marked);
    for (int i = 0; i < node->count; i++)
        add_symbols(symbols, &node->children[i]);
}

// The picture is the one that shows once any prediction is answered.
static void check_step(struct symbol_roles *named, struct buf *missing)
{
    const struct step *step = stage.tutor.step;
    unsigned overlays = step->overlays | (step->prediction ? step->prediction->overlays : 0);
    struct symbol_roles drawn = picture_symbols(&stage.tutor.now.frames, overlays), here = {0};
    add_symbols(&here, &step->text);
    for (int i = 0; i < here.count; i++) {
        const char *symbol = here.list[i].symbol;
        if (!is_drawable(symbol) || symbol_roles_find(named, symbol, ROLE_COUNT) != ROLE_COUNT)
            continue;
        ck_assert_int_lt(named->count, SYMBOL_ROLES_MAX);
        named->list[named->count++] = here.list[i];
        if (symbol_roles_find(&drawn, symbol, ROLE_COUNT) == ROLE_COUNT && !is_plotted(symbol))
            buf_addf(missing, " %s in step %d;", symbol, stage.tutor.index + 1);
    }
}

START_TEST(each_is_drawn_or_plotted)
{
    struct symbol_roles named = {0};
    struct buf missing = {0};
    stage_open(course.lessons[_i]->name, 0, (struct options){.utf8 = true});
    for (int left = stage.tutor.lesson->step_count; left > 0; left--) {
        check_step(&named, &missing);
        stage_type("n");
    }
    ck_assert_msg(missing.length == 0, "%s lacks%s", course.lessons[_i]->name, missing.data);
    ck_assert_int_gt(named.count, 0);
    stage_close();
}
END_TEST

START_TEST(a_symbol_has_one_role_in_the_prose_the_equation_and_the_picture)
{
    stage_open("snake", 4, (struct options){.utf8 = true});
    const char *cells = stage_cells(ROLE_ANGLE), *theta = "\u03b8";
    int count = 0;
    for (const char *at = strstr(cells, theta); at; at = strstr(at + 1, theta))
        count++;
    ck_assert_int_eq(count, 2); // the equation's subject, and the angle at the joint
    stage_type("n");
    ck_assert_ptr_nonnull(strstr(stage_cells(ROLE_ANGLE), theta));
    ck_assert_ptr_null(strstr(stage_cells(ROLE_PLAIN), theta));
    stage_close();
}
END_TEST

void test_add_cases(TCase *cases)
{
    shipped_load(&course);
    tcase_add_loop_test(cases, each_is_drawn_or_plotted, 0, course.count);
    tcase_add_test(cases, a_symbol_has_one_role_in_the_prose_the_equation_and_the_picture);
}
