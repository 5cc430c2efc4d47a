// What one file came to.
#ifndef CLASSROOM_MARKING_VERDICT_H
#define CLASSROOM_MARKING_VERDICT_H

#include "base/error.h"
#include "classroom/challenge/figures.h"

enum mark_status {
    STANDING_UNMARKED, // through no fault of the file: there is no compiler, say
    STANDING_MISSING,
    STANDING_BROKEN,  // it does not compile
    STANDING_STOPPED, // it crashed, exited or passed a limit
    STANDING_UNTOUCHED,
    STANDING_WRONG,
    STANDING_PASSED,
};

// Plain data, so that it can be sent between processes. The texts are safe to show.
struct verdict {
    enum mark_status standing;
    double score;      // from 0 to 1
    char mistake[64];  // a few words that are the same for all who made it; or empty
    char report[3000]; // lines, the most useful first
    struct challenge_result challenge;
};

struct verdict verdict_make(enum mark_status standing, const char *mistake, const char *format, ...)
    PRINTF_LIKE(3);

struct verdict verdict_unmarked(const struct error *error);

// Adds to the report. Control characters other than newlines become '?'.
void verdict_say(struct verdict *verdict, const char *format, ...) PRINTF_LIKE(2);

// Adds the first few lines of a learner's or a compiler's text, indented and cut short.
void verdict_quote(struct verdict *verdict, const char *text, int lines);

#endif
