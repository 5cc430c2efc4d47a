// A class list: Canvas's gradebook export, Moodle's grading worksheet in any language, or any table
// with an `id` column.
#ifndef CLASSROOM_GRADING_ROSTER_H
#define CLASSROOM_GRADING_ROSTER_H

#include "base/csv.h"

enum course_site { SITE_NONE, SITE_CANVAS, SITE_MOODLE };
const char *roster_site_name(enum course_site site); // of one of the two

struct roster_entry {
    char *id;   // safe as a file's name. Moodle's is the number in "Participant 12"
    char *name; // empty if the list gives none
    int row;    // of the table
};

struct roster {
    struct roster_entry *students; // at least one, in the file's order, and no id twice
    int count;
    enum course_site site;
    struct csv table;
    int header, id_column; // a row and a column of the table
};

// Errors name the file and the line. Call roster_free either way.
bool roster_read(struct roster *roster, const char *path, struct error *error);
void roster_free(struct roster *roster);

// An id in the one spelling that survives a spreadsheet and a typist: in lower case, and a number
// without leading zeros. Whatever follows from an id should follow from this. The caller frees it.
char *roster_id_key(const char *id);

int roster_find(const struct roster *roster, const char *id); // an index of students, or -1

#endif
