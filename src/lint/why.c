// Checks that a Why's equations fit, and that its diagrams can be drawn.
#include "lesson/why.h"

#include "lint/step.h"

static void check_fit(struct lint *lint, const struct markdown *block)
{
    for (int unicode = 0; unicode < 2; unicode++) {
        struct grid grid =
            tex_typeset(markdown_equation(block), NULL, (struct tex_style){unicode, WHY_WIDTH});
        int width = grid.width;
        grid_free(&grid);
        if (width > WHY_WIDTH) {
            problems_add(lint->problems, block->line,
                         "this equation needs %d cells in %s, but a Why has room for %d; give part "
                         "of it a symbol and an equation of its own",
                         width, unicode ? "Unicode" : "ASCII", WHY_WIDTH);
            return;
        }
    }
}

static void check_illustration(struct lint *lint, const struct illustration *illustration)
{
    struct still still;
    still_make(&still, illustration);
    for (int i = 0; i < illustration->sketch_count; i++) {
        const struct sketch *sketch = &illustration->sketches[i];
        if (!sketch_has_value(sketch, still.values))
            problems_add(lint->problems, sketch->line,
                         "a number of this shape has no value at the diagram's moment");
    }
    still_free(&still);
}

void lint_why(struct lint *lint)
{
    const struct why *why = lint->step->why;
    for (int i = 0; i < why->equation_count; i++)
        check_fit(lint, why->equations[i]);
    for (int i = 0; i < why->illustration_count; i++)
        if (!why->illustrations[i].broken)
            check_illustration(lint, &why->illustrations[i]);
}
