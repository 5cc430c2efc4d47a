// A table of facts, each known by its lesson, step and name.
#ifndef PROGRESS_FACTS_H
#define PROGRESS_FACTS_H

struct fact_key {
    const char *lesson, *step, *name;
};

struct fact {
    char *lesson, *step, *name, *value;
    int order; // of two with the same key, the later one counts
};

// A zeroed table is empty.
struct facts {
    struct fact *all;
    int count;
};

void facts_free(struct facts *facts);

// Appending leaves the table out of order; the functions after facts_sort need it in order.
void facts_append(struct facts *facts, struct fact_key key, const char *value);
void facts_sort(struct facts *facts);

const char *facts_get(const struct facts *facts, struct fact_key key); // "" if it is not there
void facts_put(struct facts *facts, struct fact_key key, const char *value);
void facts_merge(struct facts *facts, const struct facts *newer);
void facts_forget_lesson(struct facts *facts, const char *lesson);

#endif
