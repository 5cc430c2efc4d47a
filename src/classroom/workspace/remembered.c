#include "classroom/workspace/remembered.h"

#include "base/file.h"
#include "classroom/assignment/siphash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REMEMBERED_FOLDER ".build/remembered"

enum { REMEMBERED_BYTES = 1 << 22 };

// It covers the bytes that are kept too, so a file that was cut short or damaged is not believed.
static uint64_t hash_of(const char *inputs, const char *bytes, size_t length)
{
    struct buf all = {0};
    buf_add_bytes(&all, inputs, strlen(inputs) + 1);
    buf_add_bytes(&all, bytes, length);
    uint64_t hash = siphash(&(struct siphash_key){0}, all.data, all.length);
    buf_free(&all);
    return hash;
}

static bool recall(const char *name, const char *inputs, struct buf *bytes)
{
    char *path = buf_format(REMEMBERED_FOLDER "/%s", name);
    struct buf file = {0};
    uint64_t hash;
    bool ok =
        file_read(path, REMEMBERED_BYTES, &file, &(struct error){0}) && file.length > sizeof hash;
    if (ok) {
        memcpy(&hash, file.data, sizeof hash);
        ok = hash == hash_of(inputs, file.data + sizeof hash, file.length - sizeof hash);
    }
    if (ok)
        buf_add_bytes(bytes, file.data + sizeof hash, file.length - sizeof hash);
    buf_free(&file);
    free(path);
    return ok;
}

static void keep(const char *name, const char *inputs, const char *bytes, size_t length)
{
    char *path = buf_format(REMEMBERED_FOLDER "/%s", name);
    uint64_t hash = hash_of(inputs, bytes, length);
    struct buf file = {0};
    buf_add_bytes(&file, (const char *)&hash, sizeof hash);
    buf_add_bytes(&file, bytes, length);
    struct error ignored;
    unlink(path);
    if (file_make_folders(REMEMBERED_FOLDER, &ignored))
        file_create(path, file.data, file.length, &ignored);
    buf_free(&file);
    free(path);
}

static char *inputs_of(const char *context, const struct attempt *attempt)
{
    return buf_format("%s\n%s\n%" PRIu64 "\n%s", context, attempt->exercise->name, attempt->seed,
                      buf_text(attempt->source));
}

bool remembered_verdict(const char *context, const struct attempt *attempt, struct verdict *verdict)
{
    char *inputs = inputs_of(context, attempt);
    struct buf bytes = {0};
    bool found = recall(attempt->exercise->name, inputs, &bytes) && bytes.length == sizeof *verdict;
    if (found)
        memcpy(verdict, bytes.data, sizeof *verdict);
    buf_free(&bytes);
    free(inputs);
    return found;
}

// Whether every header that it names is the kit's or the compiler's: in quotes or brackets, and
// neither a full path nor one that climbs.
static bool includes_only_known(const char *text)
{
    for (const char *at = text; (at = strchr(at, '#')); at++) {
        const char *word = at + 1 + strspn(at + 1, " \t");
        if (strncmp(word, "include", strlen("include")) != 0)
            continue;
        const char *name = word + strlen("include") + strspn(word + strlen("include"), " \t");
        const char *dots = strstr(name, "..");
        if ((*name != '"' && *name != '<') || name[1] == '/' ||
            (dots && dots < name + strcspn(name, "\n")))
            return false;
    }
    return true;
}

// A limit of time or memory, or a failure to compile, may be the machine's doing.
void remembered_keep(const char *context, const struct attempt *attempt,
                     const struct verdict *verdict)
{
    if (verdict->standing < STANDING_UNTOUCHED || !includes_only_known(buf_text(attempt->source)))
        return;
    char *inputs = inputs_of(context, attempt);
    keep(attempt->exercise->name, inputs, (const char *)verdict, sizeof *verdict);
    free(inputs);
}

bool remembered_answer(const char *task, const char *label, double *answer)
{
    char *name = buf_format("%s.answer", task);
    struct buf bytes = {0};
    bool found = recall(name, label, &bytes) && bytes.length == sizeof *answer;
    if (found)
        memcpy(answer, bytes.data, sizeof *answer);
    buf_free(&bytes);
    free(name);
    return found;
}

void remembered_keep_answer(const char *task, const char *label, double answer)
{
    char *name = buf_format("%s.answer", task);
    keep(name, label, (const char *)&answer, sizeof answer);
    free(name);
}

bool remembered_prepare(const char *context, struct buf *others, struct verdict *failure)
{
    struct error error;
    if (job_folder_usable(&error) && recall("others.o", context, others))
        return true;
    if (!mark_prepare(others, failure))
        return false;
    keep("others.o", context, others->data, others->length);
    return true;
}
