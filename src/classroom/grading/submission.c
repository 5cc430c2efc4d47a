#include "classroom/grading/submission.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "classroom/assignment/answers.h"
#include "classroom/grading/file_names.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { FEEDBACK_BYTES = 1 << 20 };

static struct buf *next_note(struct buf *notes)
{
    buf_add(notes, notes->length > 0 ? "; " : "");
    return notes;
}

void submission_note(struct student *student, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_addv(next_note(&student->notes), format, arguments);
    va_end(arguments);
}

void submission_note_privately(struct student *student, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_addv(next_note(&student->private_notes), format, arguments);
    va_end(arguments);
}

void submission_add_part(struct student *student, const char *path, const char *label,
                         enum gather_scope scope, long long upload)
{
    *MEM_APPEND(student->parts, student->part_count) =
        (struct submission_part){mem_string(path), mem_string(label), scope, upload};
}

// What lies beside several workspaces is a student's own once two of those prove to be.
static bool claim_strays(struct student *student, const struct submission_part *part)
{
    for (int i = 0; part->scope == GATHER_STRAYS && i < student->part_count; i++) {
        if (strcmp(student->parts[i].path, part->path) == 0) {
            student->parts[i].scope = GATHER_WORKSPACE;
            return true;
        }
    }
    return false;
}

// Notes on a second folder's files name the folder.
void submission_merge(struct student *into, const struct student *from)
{
    bool second = into->sent_as;
    if (second)
        submission_note(into, "%s and %s were marked as one submission", into->sent_as,
                        from->sent_as);
    else
        into->sent_as = mem_string(from->sent_as);
    for (int i = 0; i < from->part_count; i++) {
        const struct submission_part *part = &from->parts[i];
        if (!claim_strays(into, part))
            submission_add_part(into, part->path,
                                second && !*part->label ? from->sent_as : part->label, part->scope,
                                part->upload);
    }
    if (from->notes.length > 0)
        submission_note(into, "%s", from->notes.data);
    into->site = from->site;
    into->late |= from->late;
    into->incomplete |= from->incomplete;
}

void submission_free(struct student *student)
{
    for (int i = 0; i < student->part_count; i++) {
        free(student->parts[i].path);
        free(student->parts[i].label);
    }
    for (int i = 0; i < student->sheet.exercises.count; i++)
        free(student->files[i]);
    free(student->parts);
    free(student->files);
    free(student->answers);
    free(student->tasks);
    sheet_free(&student->sheet);
    buf_free(&student->notes);
    buf_free(&student->private_notes);
    free(student->name);
    free(student->id);
    free(student->sent_as);
}

// A link could lead to someone else's work, or to a file that only the teacher may read.
bool submission_is_real(const char *path, mode_t kind)
{
    struct stat status;
    return lstat(path, &status) == 0 && (status.st_mode & S_IFMT) == kind;
}

bool submission_is_workspace(struct exercise_set exercises, const char *folder)
{
    bool found = false;
    for (int i = 0; i < exercises.count && !found; i++) {
        char *lesson = buf_format("%s/exercises/%s", folder, exercises.items[i]->lesson);
        found = file_is_folder(lesson);
        free(lesson);
    }
    char *answers = buf_format("%s/" ANSWERS_FILE, folder), *kit = buf_format("%s/kit", folder);
    found = found || (file_exists(answers) && submission_is_kit(kit));
    free(answers);
    free(kit);
    return found;
}

static bool is_feedback_file(const char *folder, const char *name)
{
    char *path = buf_format("%s/%s", folder, name);
    struct buf text = {0};
    struct error error;
    bool found = (text_ends_with(name, ".txt") || text_ends_with(name, ".bak")) &&
                 submission_is_real(path, S_IFREG) &&
                 file_read(path, FEEDBACK_BYTES, &text, &error) &&
                 strncmp(buf_text(&text), FEEDBACK_HEADING, strlen(FEEDBACK_HEADING)) == 0;
    buf_free(&text);
    free(path);
    return found;
}

// It is known by what it holds, as it may have any name. A marking cut short leaves it empty.
static bool is_feedback(const char *folder)
{
    char **names = file_list_all(folder);
    int found = 0, others = 0;
    for (char **name = names; *name && others == 0; name++) {
        if (is_feedback_file(folder, *name))
            found++;
        else
            others += strcmp(*name, ".DS_Store") != 0;
    }
    file_list_free(names);
    return others == 0 && (found > 0 || text_ends_with(folder, "-feedback"));
}

// A student may be called Kit.
bool submission_is_kit(const char *folder)
{
    char *header = buf_format("%s/learner.h", folder);
    bool kit = text_ends_with(folder, "/kit") && file_exists(header);
    free(header);
    return kit;
}

bool submission_is_clutter(const char *folder)
{
    static const char *const names[] = {"/__MACOSX", "/.git", "/.hg", "/.svn", "/.build"};
    for (int i = 0; i < COUNT(names); i++)
        if (text_ends_with(folder, names[i]))
            return true;
    return submission_is_kit(folder) || is_feedback(folder);
}

bool submission_may_be_code(struct exercise_set exercises, const char *name)
{
    return file_name_is_source(name) || file_name_archive_stem(name) > 0 ||
           file_name_meant(exercises, name) >= 0;
}

bool submission_is_ignored(struct exercise_set exercises, const char *path, const char *name)
{
    struct stat status;
    bool empty = lstat(path, &status) == 0 && status.st_size == 0;
    bool model = fnmatch("*/data/*.md", path, 0) == 0; // that came with an identify task
    return file_name_is_clutter(name) || model ||
           (!submission_may_be_code(exercises, name) && (empty || *name == '.'));
}
