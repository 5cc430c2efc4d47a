// The bytes of a progress file, as docs/progress.md describes them. No I/O.
#ifndef PROGRESS_FORMAT_H
#define PROGRESS_FORMAT_H

#include "base/error.h"
#include "progress/facts.h"

enum { PROGRESS_VERSION = 1, PROGRESS_MAX_BYTES = 16 << 20 };

enum progress_verdict { PROGRESS_SOUND, PROGRESS_DAMAGED, PROGRESS_NEWER };

// Reads any bytes, in time linear in their number, into an empty table, in the file's order.
// Unless the file is sound the table is left empty and the error says why.
enum progress_verdict progress_parse(const char *bytes, size_t length, struct facts *facts,
                                     struct error *error);

void progress_print(const struct facts *facts, struct buf *out); // less those whose value is ""

#endif
