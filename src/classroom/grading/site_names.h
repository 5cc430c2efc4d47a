// The names that Canvas and Moodle give to the files and folders of a download.
#ifndef CLASSROOM_GRADING_SITE_NAMES_H
#define CLASSROOM_GRADING_SITE_NAMES_H

#include "classroom/grading/roster.h"

enum { SITE_NAME_BYTES = 256 };

struct site_name {
    enum course_site site;
    char student[SITE_NAME_BYTES]; // empty if Canvas hides it
    char id[SITE_NAME_BYTES];      // a number, as in the roster; or anon_ and a code
    bool late;
    bool typed;           // a text entry or a link, and not an upload
    long long upload;     // Canvas's number for the file, which grows with time; or 0
    const char *original; // the end of the name, which the student chose; or empty
};

// False if neither site would give that name to a folder, or to a file.
bool site_name_parse(struct site_name *parsed, const char *name, bool folder);

int site_names_count_students(const char *folder); // in its entries' names: 0, 1, or 2 for more

#endif
