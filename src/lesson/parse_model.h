// Reading a `model` block. Names are all declared first, so that they can be used in any order.
#ifndef LESSON_PARSE_MODEL_H
#define LESSON_PARSE_MODEL_H

#include "lesson/fields.h"
#include "model/names.h"

enum { MODEL_MAX_KEYS = 2000, LESSON_MAX_MODELS = 20 };

// Never NULL, but `broken` if it had a problem. The caller frees it.
struct model *parse_model(const struct piece *piece, struct problems *problems);

// A line such as `state: x = 1`, and the lines under it that belong to it.
struct model_entry {
    struct model *model;
    const struct fields *fields;
    const struct field *head, *end;
    struct model_definition *definition; // NULL if it defines no name, or could not
    const char *value;                   // what follows the name and its `=`
};

const struct field *model_entry_find(const struct model_entry *entry, const char *key); // or NULL

// Reports the error if `text`, which is all or part of the field's value, cannot be read.
bool model_entry_parse(const struct model_entry *entry, const struct field *field, const char *text,
                       struct model_scope scope, struct model_formula *formula);

void parse_model_parameter(const struct model_entry *entry);
void parse_model_settings(struct model *model, const struct fields *fields); // time, step_rate, ...
void parse_model_symbol(const struct model_entry *entry, const struct field *field);
void parse_model_guess_symbol(struct model *model, const struct model_definition *definition);
void parse_model_shape(const struct model_entry *entry);
void parse_model_view(struct model *model, const struct fields *fields);

#endif
