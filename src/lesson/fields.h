// The `key: value` lines of a fenced block.
#ifndef LESSON_FIELDS_H
#define LESSON_FIELDS_H

#include "lesson/outline.h"

enum { FIELDS_MAX = 200, FIELDS_MAX_WORDS = 200 };

struct field {
    char *key; // in lower case
    char *value;
    int line;
};

struct fields {
    struct field *list;
    int count;
    int line;  // of the block
    bool lost; // a line was left out
    struct problems *problems;
};

// The keys that a block takes, in two NULL-ended lists.
struct block_keys {
    const char *const *single, *const *repeating;
};

// Leaves out, and reports, lines that are malformed, empty, unknown or repeated. With NULL for
// `keys`, any key will do. With NULL for `piece` there are no lines.
struct fields fields_read(const struct piece *piece, const struct block_keys *keys,
                          struct problems *problems);
struct fields fields_read_up_to(int most, const struct piece *piece, const struct block_keys *keys,
                                struct problems *problems); // in place of FIELDS_MAX
void fields_free(struct fields *fields);

bool field_is(const struct field *field, const char *key);
const struct field *fields_find(const struct fields *fields, const char *key);    // or NULL
const struct field *fields_require(const struct fields *fields, const char *key); // or a problem
char *field_copy(const struct field *field); // of its value; NULL for NULL

// Reports the error at the field's line, and returns false.
bool fields_fail(const struct fields *fields, const struct field *field, const struct error *error);

// Splits a list at spaces and commas, keeping "a = 0,5" and "30 deg" whole. NULL-ended, for
// file_list_free.
char **fields_split(const struct fields *fields, int line, const char *list);

#endif
