// What is read from the folder of a teacher's exercise, and what is worked out from that.
#ifndef CLASSROOM_OWN_FOLDER_H
#define CLASSROOM_OWN_FOLDER_H

#include "base/embedded.h"
#include "classroom/checks/case_table.h"
#include "lesson/problems.h"

enum { OWN_CHECKS = 9, OWN_MISTAKES = 20, OWN_TEXTS = 3 };

struct own_file {
    char *path;
    struct buf text;
    int line; // of its function, or of its block
    struct problems problems;
};

struct own_range {
    double low, high;
};

struct own_check {
    struct own_range ranges[CASE_TABLE_INPUTS];
    int line; // of exercise.md
};

struct own_input {
    const char *name, *unit;
    int line; // of exercise.md
};

struct own_folder {
    struct exercise exercise; // first, so that a pointer to it is a pointer to this

    struct own_file solution, settings, mistake_files[OWN_MISTAKES];
    struct mistake mistakes[OWN_MISTAKES];
    struct own_input inputs[CASE_TABLE_INPUTS];
    struct own_check checks[OWN_CHECKS];
    const char *check_names[OWN_CHECKS + 1];
    int check_count;
    const char *task;
    struct buf hints; // as a hints.md

    struct case_table handed_out, fresh;
    struct case_rows handed_out_rows[OWN_CHECKS], fresh_rows[OWN_CHECKS];
    struct embedded_file texts[OWN_TEXTS + 1];
    struct buf others; // from mark_prepare

    void **blocks; // all else that it has allocated
    int block_count;
};

char *own_folder_name(const char *path); // even of "."; the caller frees it

// The result has problems, or else is whole. Either way, own_folder_free frees it.
struct own_folder *own_folder_read(const char *path);
void own_folder_free(struct own_folder *own);

void *own_folder_keep(struct own_folder *own, void *block); // to be freed with it

// The solution, exercise.md, then each mistake. NULL past the last.
struct own_file *own_folder_file(struct own_folder *own, int index);
bool own_folder_is_sound(struct own_folder *own); // no file has an error

#endif
