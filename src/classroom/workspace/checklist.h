// What one `make check` marks, in the present folder, and what each came to.
#ifndef CLASSROOM_WORKSPACE_CHECKLIST_H
#define CLASSROOM_WORKSPACE_CHECKLIST_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/verdict.h"
#include "classroom/workspace/manifest.h"

struct checklist_entry {
    const char *name;
    double points;
    const struct exercise *exercise;  // NULL for an identify task
    const struct manifest_item *task; // NULL for an exercise
    struct verdict verdict;
    double answer; // to a task that has passed, which means only that it can be read
};

struct checklist {
    struct manifests manifests;
    const struct manifest *assignment; // that has every entry; or NULL
    struct checklist_entry *entries;
    int count;
};

// The exercises, lessons and tasks in `names`; if that is empty, the assignment that is named; if
// that is too, the last one given. Call checklist_free either way.
bool checklist_choose(struct checklist *list, const char *assignment, const char *names,
                      struct error *error);
void checklist_free(struct checklist *list);

char *checklist_file(const struct checklist_entry *entry); // the caller frees it

// The first entry that could not be checked; else the first that has been started and fails; else
// the first that fails. NULL if all pass.
const struct checklist_entry *checklist_next(const struct checklist *list);

void checklist_add_report(struct buf *out, const struct checklist *list);

#endif
