// Equations in a subset of TeX: typeset in cells, spoken as a line, and worked out with numbers.
#ifndef RENDER_TEX_H
#define RENDER_TEX_H

#include "base/error.h"
#include "typeset/symbol_roles.h"

struct tex;

enum { TEX_MAX_LENGTH = 3000, TEX_MAX_DEPTH = 32 }; // bytes of source; levels of nesting

// Never NULL. An equation with a fault is not worked out. One that readers could take two ways is
// still typeset; bad TeX is shown as it was written, with the fault beside it.
struct tex *tex_read(const char *source);
const char *tex_fault(const struct tex *tex); // or NULL

struct tex *tex_parse(const char *source, struct error *error); // NULL if it has a fault
void tex_free(struct tex *tex);

// A symbol in the one spelling that look-ups get: k_{p} is "k_p", "\Delta \omega" is
// "\Delta\omega", \omega_{\text{rel}} is "\omega_{rel}". NULL if it is not one symbol.
// The caller frees it.
char *tex_symbol(const char *source);

#define TEX_SMALLEST 1e-9 // a smaller figure is what rounding left of a zero, unless it is `tiny`

struct tex_value {
    double value;     // not finite if the symbol is known but has no value just now
    const char *unit; // or ""
    bool changed;     // drawn as ROLE_CHANGED
    bool moving;      // varies during a run, so it keeps trailing zeros and with them its width
    bool tiny;        // truly under TEX_SMALLEST, or worked out from such a value
};

struct tex_symbols {
    bool (*look_up)(void *context, const char *symbol, struct tex_value *found);
    void *context;
    const struct symbol_roles *roles; // or NULL
};

struct tex_style {
    bool unicode; // Greek letters and real symbols; otherwise 7-bit
    int width;    // cells; a longer equation is broken at a relation or an operator
};

// The equation and, where every symbol to be worked out is known, below it the same with the
// numbers put in, then the result and its unit. `symbols` may be NULL. The height does not
// depend on the values, so text around a live equation holds still. The caller frees the grid,
// which is wider than asked only if the equation cannot be broken to fit.
struct grid tex_typeset(const struct tex *tex, const struct tex_symbols *symbols,
                        struct tex_style style);

// The same on one line: "tau = -c * dw = -1 * 5 = -5 N m".
void tex_add_linear(struct buf *out, const struct tex *tex, const struct tex_symbols *symbols,
                    bool unicode);

// The same as a <math> element of MathML Core, with all text escaped. With `display` it is a
// block, and the working has a row of its own. Tables are aligned by `style` attributes.
// Bad TeX is a <code> element.
void tex_add_mathml(struct buf *out, const struct tex *tex, const struct tex_symbols *symbols,
                    bool display);

// Calls `each` for every use of a symbol, in the order written. \text is not counted as one.
void tex_each_symbol(const struct tex *tex, void (*each)(void *context, const char *symbol),
                     void *context);

// For "symbol = expression", that symbol; otherwise NULL.
const char *tex_subject(const struct tex *tex);

// Works out what follows the last "=", or the left side of an inequality. Fails, naming the
// cause, on an unknown symbol or on something that has no value.
bool tex_evaluate(const struct tex *tex, const struct tex_symbols *symbols, double *value,
                  struct error *error);

// The same, to serve as the value of a symbol: NaN if there is none just now. False only if no
// values could make it one, as with an unknown symbol or a derivative.
bool tex_work_out(const struct tex *tex, const struct tex_symbols *symbols,
                  struct tex_value *result);

// One sign of a chain such as a = b = c. It is valid for as long as its equation.
struct tex_node;
struct tex_relation {
    const char *sign;                    // in its usual spelling: "=", "\\approx", ":=", "\\le"
    const struct tex_node *left, *right; // for evaluate_scalars
    int row;                             // of `aligned` and its like, from 1
    bool continues;                      // its left side is the right side of the one before
    bool implied;                        // a \Rightarrow or its like comes before it
};

// Every relation outside brackets and remarks, in order. A row that starts with a relation goes
// on from the row above. The caller frees the array.
struct tex_relation *tex_list_relations(const struct tex *tex, int *count);

// Whether letters such as "sin" or "theta" would be a function or a letter with a backslash.
bool tex_lacks_backslash(const char *letters);

// Adds a unit such as "kg m^2" to follow a number, with its powers raised under `unicode`.
void tex_add_unit(struct buf *out, const char *unit, bool unicode);

#endif
