// The shapes of `draw` lines, which are placed by expressions.
#ifndef LESSON_SKETCH_H
#define LESSON_SKETCH_H

#include "lesson/formula.h"
#include "sim/diagram.h"

enum sketch_kind { SKETCH_LINE, SKETCH_ARROW, SKETCH_ARC, SKETCH_DISC, SKETCH_BOX, SKETCH_LABEL };

enum { SKETCH_NUMBERS = 5 };

struct sketch {
    enum sketch_kind kind;
    struct formula *numbers[SKETCH_NUMBERS]; // m and rad, in the order written; the rest are NULL
    bool relative;                           // its end is given by `by`
    bool dashed;
    char *label; // prose; or NULL
    int line;
};

// Free it even after a failure.
bool sketch_parse(struct sketch *sketch, const char *text, const struct scope *scope,
                  struct error *error);
void sketch_free(struct sketch *sketch);

bool sketch_has_value(const struct sketch *sketch, struct trial now);
void sketch_cover(const struct sketch *sketch, struct trial now, struct box *box);

// The role that `roles` has for a symbol in its label, or else the usual one for its kind.
enum role sketch_role(const struct sketch *sketch, const struct symbol_roles *roles);
void sketch_draw(const struct sketch *sketch, struct trial now, enum role role,
                 struct diagram *diagram);

#endif
