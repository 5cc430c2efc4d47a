// Reading a lesson with all of its problems, and the parts that only this folder looks into.
#ifndef LESSON_PARSE_H
#define LESSON_PARSE_H

#include "lesson/fields.h"
#include "lesson/figure.h"
#include "lesson/formula.h"

// Both return as much as could be read, perhaps no steps; lint goes on with the parts that are
// whole. A NUL must follow the bytes.
struct lesson *lesson_read(const char *path, enum lesson_depth depth, struct problems *problems);
struct lesson *lesson_parse(const char *bytes, size_t length, const char *path,
                            enum lesson_depth depth, struct problems *problems);

enum step_part { PART_SETUP = 1, PART_SYMBOLS = 2, PART_QUESTION = 4, PART_CLAIMS = 8 };

// What the `where`, `unit` and `means` lines say of one TeX symbol.
struct symbol {
    char *tex;
    char *meaning;         // as written; NULL with no `where` line
    struct formula *value; // NULL also for `none`
    char *unit;            // or NULL
    char *about;           // from a `means` line; or NULL
    int line;
};

struct gloss {
    char *term;
    char *meaning; // NULL if the bold text is not a term
    int line;
};

enum claim_kind { CLAIM_FIGURE, CLAIM_HOLDS, CLAIM_GIVEN };

struct claim {
    enum claim_kind kind;
    char *figure; // as written, for CLAIM_FIGURE; or NULL
    struct figure stated;
    struct formula *formula;
    double *params, duration; // of the run, if `with` changes the step's; or NULL
    int line;
};

// Each reads one block into a step that has its scene, in this order.
struct fields parse_simulation_fields(const struct piece *piece, struct problems *problems);
void parse_simulation(struct step *step, const struct fields *fields);
void parse_symbols(struct step *step, const struct fields *fields);
void parse_prediction(struct step *step, const struct piece *piece, struct problems *problems);
void parse_challenge(struct step *step, const struct piece *piece, struct problems *problems);
void parse_question(struct step *step, const struct piece *piece, struct problems *problems);
void parse_glossary(struct step *step, const struct piece *piece, struct problems *problems);
void parse_claims(struct step *step, const struct piece *piece, struct problems *problems);
void parse_defaults(struct step *step);

// Shared by those.
struct choice *parse_choices(const struct fields *fields, const struct scope *scope,
                             const char *block, int *count); // perhaps none
int parse_expected(const struct fields *fields, const struct choice *choices, int count); // or -1
bool parse_with(const struct step *step, const struct fields *fields, int line,
                const char *settings, struct setup *setup); // which starts as the step's
bool parse_change(const struct scene *scene, const struct fields *fields, const struct field *field,
                  struct change *change);
void parse_each(struct step *step, const struct fields *fields, const struct field *field,
                bool (*item)(struct step *step, char ***word, struct error *error));
bool parse_overlay(const struct scene *scene, const char *name, unsigned *overlays,
                   struct error *error);
struct formula *parse_formula(const struct fields *fields, int line, const char *text,
                              const struct scope *scope); // NULL after a problem
int parse_main_param(const struct scene *scene); // the first that other scenes do not share
void parse_vary_all(struct step *step);
bool parse_has(const int *list, int count, int index);
void parse_include(int *list, int *count, int index); // adds it unless it is there

// A time within a run of that duration, in s.
bool parse_moment(const char *value, double duration, double *moment, struct error *error);

#endif
