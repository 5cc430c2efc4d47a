// What a workspace was given to do, kept in kit/assignments/NAME/manifest. A workspace with none
// holds every exercise.
#ifndef CLASSROOM_WORKSPACE_MANIFEST_H
#define CLASSROOM_WORKSPACE_MANIFEST_H

#include "base/error.h"
#include "sim/scene.h"

#define MANIFEST_FOLDER "kit/assignments"
#define MANIFEST_PRACTICE "practice" // the exercises that were chosen without an assignment

struct manifest_item {
    char *name;
    double points;

    // The rest is for an identify task. An exercise has no label.
    char *label;           // as identify_label
    char *hidden, *unit;   // of the parameter
    struct range possible; // as struct answer_form
};

struct manifest {
    char *name;
    char *title;   // NULL for practice
    char *student; // the id; or NULL
    struct manifest_item *items;
    int count;
};

// The one that `make check` marks comes first.
struct manifests {
    struct manifest *list;
    int count;
};

// Call manifests_free either way.
bool manifests_read(struct manifests *manifests, const char *workspace, struct error *error);
void manifests_free(struct manifests *manifests);
struct manifest *manifests_find(const struct manifests *manifests, const char *name); // or NULL
bool manifests_hold(const struct manifests *manifests, const char *exercise); // true if none

const struct manifest_item *manifest_find(const struct manifest *manifest, const char *name);
void manifest_add_exercise(struct manifest *manifest, const char *name, double points);
char *manifest_text(const struct manifest *manifest); // the caller frees it
void manifest_free(struct manifest *manifest);

#endif
