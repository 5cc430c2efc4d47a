#include "progress/progress.h"

#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"
#include "progress/file.h"
#include "progress/first_answer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Seconds to wait for the lock: not so long that a key seems to stick, but longer at the end.
static const double BRIEF_WAIT = 0.05, LAST_WAIT = 2;

struct progress {
    char *path; // NULL if nothing is ever to be written
    struct facts facts;

    // What this copy has done since it last saved. The resets come first.
    char **resets;
    int reset_count;
    struct facts changes; // a value of "" unsets

    struct buf notice, told;
    bool failing; // and the learner has been told
    bool waited;  // for the lock, in vain
};

static void add_notice(struct progress *progress, const char *opening, const char *cause)
{
    buf_addf(&progress->notice, "%s%s", progress->notice.length ? " " : "", opening);
    text_add_safe(&progress->notice, cause);
    buf_add(&progress->notice, ".");
}

static void report_failure(struct progress *progress, const char *cause)
{
    if (!progress->failing)
        add_notice(progress, "Progress is not being saved: ", cause);
    progress->failing = true;
}

static bool is_dirty(const struct progress *progress)
{
    return progress->reset_count > 0 || progress->changes.count > 0;
}

static void forget_changes(struct progress *progress)
{
    for (int i = 0; i < progress->reset_count; i++)
        free(progress->resets[i]);
    progress->reset_count = 0;
    facts_free(&progress->changes);
}

static bool set_aside(struct progress *progress, struct error *error)
{
    struct error damage = *error;
    char *aside = progress_file_set_aside(progress->path, error);
    if (!aside)
        return false;
    char *cause = buf_format("%s, so it was set aside as %s", damage.text, paths_name(aside));
    add_notice(progress, "The progress file ", cause);
    facts_merge(&progress->changes, &progress->facts); // all that this copy knows is now unsaved
    free(cause);
    free(aside);
    return true;
}

static void reset_facts(struct facts *facts, const char *lesson)
{
    struct facts kept = {0};
    first_answers_keep(facts, lesson, &kept);
    facts_forget_lesson(facts, lesson);
    facts_merge(facts, &kept);
    facts_free(&kept);
}

// Reads the file afresh, does to it what this copy has done, and writes it if that is anything.
static bool merge(struct progress *progress, struct error *error)
{
    struct facts merged = {0};
    enum progress_found found = progress_file_read(progress->path, &merged, error);
    if (found == FOUND_UNUSABLE || (found == FOUND_DAMAGE && !set_aside(progress, error)))
        return false;
    for (int i = 0; i < progress->reset_count; i++)
        reset_facts(&merged, progress->resets[i]);
    facts_merge(&merged, &progress->changes);
    facts_free(&progress->facts);
    progress->facts = merged;
    if (is_dirty(progress) && !progress_file_write(progress->path, &merged, error))
        return false;
    forget_changes(progress);
    return true;
}

// A busy lock only puts the save off, unless this is the last chance. A lock held for that long
// belongs to a copy that is suspended, and going ahead risks less than giving up does.
static void synchronise(struct progress *progress, bool last_chance)
{
    struct error error;
    double patience = last_chance ? LAST_WAIT : progress->waited ? 0 : BRIEF_WAIT;
    int lock = progress_file_lock(progress->path, patience, &error);
    progress->waited = lock == LOCK_BUSY;
    if (lock == LOCK_BUSY && !last_chance)
        return;
    if (lock >= 0)
        progress_file_tidy(progress->path);
    if (lock != LOCK_FAILED && merge(progress, &error))
        progress->failing = false;
    else
        report_failure(progress, error.text);
    if (lock >= 0)
        close(lock);
}

struct progress *progress_open(void)
{
    struct progress *progress = mem_alloc(1, sizeof *progress);
    progress->path = paths_state("progress");
    if (!progress->path) {
        report_failure(progress, "neither XDG_STATE_HOME nor HOME is set");
        return progress;
    }
    // The file is only ever replaced whole, so it can be read even where the lock cannot be had.
    struct error reported_below;
    progress_file_read(progress->path, &progress->facts, &reported_below);
    synchronise(progress, false);
    return progress;
}

struct progress *progress_read_file(const char *path, struct error *error)
{
    struct progress *progress = mem_alloc(1, sizeof *progress);
    if (progress_file_read(path, &progress->facts, error) == FOUND_FACTS)
        return progress;
    progress_close(progress);
    return NULL;
}

struct progress *progress_read(struct error *error)
{
    char *path = paths_state("progress");
    struct progress *progress =
        path ? progress_read_file(path, error) : mem_alloc(1, sizeof *progress);
    free(path);
    return progress;
}

void progress_save(struct progress *progress)
{
    if (progress->path && is_dirty(progress))
        synchronise(progress, false);
}

bool progress_flush(struct progress *progress)
{
    if (progress->path && is_dirty(progress))
        synchronise(progress, true);
    return !is_dirty(progress);
}

void progress_close(struct progress *progress)
{
    if (!progress)
        return;
    progress_flush(progress);
    forget_changes(progress);
    facts_free(&progress->facts);
    buf_free(&progress->notice);
    buf_free(&progress->told);
    free(progress->resets);
    free(progress->path);
    free(progress);
}

const char *progress_notice(struct progress *progress)
{
    buf_free(&progress->told);
    progress->told = progress->notice;
    progress->notice = (struct buf){0};
    return progress->told.data;
}

const char *progress_get(const struct progress *progress, const char *lesson, const char *step,
                         const char *fact)
{
    return facts_get(&progress->facts, (struct fact_key){lesson, step, fact});
}

void progress_set(struct progress *progress, const char *lesson, const char *step, const char *fact,
                  const char *value)
{
    struct fact_key key = {lesson, step, fact};
    if (strcmp(facts_get(&progress->facts, key), value) == 0)
        return;
    facts_put(&progress->changes, key, value);
    facts_put(&progress->facts, key, value); // last, since an argument may be one of its strings
}

void progress_reset(struct progress *progress, const char *lesson)
{
    char *name = mem_string(lesson);
    *MEM_APPEND(progress->resets, progress->reset_count) = name;
    first_answers_keep(&progress->facts, name, &progress->changes); // some may not be saved yet
    facts_sort(&progress->changes);
    facts_forget_lesson(&progress->changes, name);
    reset_facts(&progress->facts, name);
}

const char *progress_next_lesson(const struct progress *progress, const char *after)
{
    for (int i = 0; i < progress->facts.count; i++) {
        const struct fact *fact = &progress->facts.all[i];
        if (*fact->value && strcmp(fact->lesson, after) > 0)
            return fact->lesson;
    }
    return NULL;
}
