#include "classroom/grading/cohort.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"
#include "classroom/grading/file_names.h"
#include "classroom/grading/gather.h"
#include "classroom/grading/site_names.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct path_list {
    char **items;
    int count;
};

static void free_paths(struct path_list *paths)
{
    for (int i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
}

// Adds each workspace before any inside it. Returns how many have none inside them.
static int find_workspaces(struct exercise_set exercises, struct path_list *found,
                           const char *folder, int depth)
{
    bool here = submission_is_workspace(exercises, folder);
    if (here)
        *MEM_APPEND(found->items, found->count) = mem_string(folder);
    int innermost = 0;
    char **names = file_list(folder);
    for (char **name = names; *name && depth < SUBMISSION_MAX_DEPTH; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (strcmp(*name, "__MACOSX") != 0 && submission_is_real(path, S_IFDIR))
            innermost += find_workspaces(exercises, found, path, depth + 1);
        free(path);
    }
    file_list_free(names);
    return innermost > 0 ? innermost : here;
}

static bool holds_workspace(struct exercise_set exercises, const char *folder)
{
    struct path_list found = {0};
    bool holds = find_workspaces(exercises, &found, folder, 0) > 0;
    free_paths(&found);
    return holds;
}

struct student *cohort_enrol(struct cohort *cohort, const char *name)
{
    struct student *student = MEM_APPEND(cohort->students, cohort->count);
    student->name = mem_string(name);
    student->files = mem_alloc((size_t)cohort->exercises.count, sizeof *student->files);
    student->sheet = sheet_new(cohort->exercises);
    return student;
}

static struct student *enrol(struct cohort *cohort, const char *name)
{
    struct student *student = cohort_enrol(cohort, name);
    student->sent_as = mem_string(name);
    return student;
}

// A folder that holds several workspaces may be a group or one student's versions: mark them all.
static void enrol_folder(struct cohort *cohort, const char *folder, const char *name)
{
    struct path_list found = {0};
    find_workspaces(cohort->exercises, &found, folder, 0);
    if (found.count <= 1)
        submission_add_part(enrol(cohort, name), folder, "", GATHER_ALL, 0);
    for (int i = 0; found.count > 1 && i < found.count; i++) {
        char *longer = buf_format("%s%s", name, found.items[i] + strlen(folder));
        struct student *student = enrol(cohort, longer);
        submission_add_part(student, found.items[i], "", GATHER_WORKSPACE, 0);
        submission_note(student, "one of %d workspaces in %s", found.count, name);
        if (!submission_is_workspace(cohort->exercises, folder))
            submission_add_part(student, folder, "", GATHER_STRAYS, 0);
        free(longer);
    }
    free_paths(&found);
}

static struct student *find_from_site(struct cohort *cohort, const struct site_name *parsed)
{
    const char *name = *parsed->student ? parsed->student : parsed->id;
    for (int row = 0; row < cohort->count; row++) {
        struct student *student = &cohort->students[row];
        if (student->site == parsed->site && strcmp(student->id, parsed->id) == 0 &&
            strcmp(student->name, name) == 0)
            return student;
    }
    struct student *student = enrol(cohort, name);
    student->site = parsed->site;
    student->id = mem_string(parsed->id);
    return student;
}

static void enrol_from_site(struct cohort *cohort, const char *path, const struct site_name *parsed)
{
    struct student *student = find_from_site(cohort, parsed);
    if (parsed->late && !student->late)
        submission_note(student, "handed in late");
    student->late |= parsed->late;
    if (parsed->typed)
        submission_add_part(student, path, paths_name(path), GATHER_NONE, 0);
    else
        submission_add_part(student, path, parsed->original, GATHER_ALL, parsed->upload);
}

// A number that several names share is no site's id. It may be a year, as in ann_2026_12_25.zip.
static void forget_shared_ids(struct cohort *cohort)
{
    if (cohort->count == 0)
        return;
    struct student *end = cohort->students + cohort->count;
    for (struct student *one = cohort->students; one < end; one++)
        for (struct student *other = one + 1; one->id && other < end; other++)
            if (other->id && strcmp(one->id, other->id) == 0)
                one->site = other->site = SITE_NONE;
    for (struct student *each = cohort->students; each < end; each++) {
        if (each->site == SITE_NONE) {
            free(each->id);
            each->id = NULL;
        }
    }
}

static void enrol_unmarked(struct cohort *cohort, const char *name, const char *why)
{
    struct student *student = enrol(cohort, name);
    student->incomplete = true;
    submission_note(student, "%s %s", name, why);
}

// The folder may be what was handed out, and the archive what came back. False if there is none.
static bool join_folder(struct cohort *cohort, const char *archive, const char *stem)
{
    bool joined = false;
    for (int i = 0; i < cohort->count; i++) {
        struct student *each = &cohort->students[i];
        if (each->site != SITE_NONE || each->part_count == 0 ||
            !text_starts_with(each->name, stem) || !strchr("/", each->name[strlen(stem)]))
            continue;
        bool only_row = each->parts[0].scope == GATHER_ALL;
        submission_add_part(each, archive, paths_name(archive),
                            only_row ? GATHER_ALL : GATHER_STRAYS, 0);
        joined = true;
    }
    return joined;
}

static void enrol_archive(struct cohort *cohort, const char *path, const char *stem)
{
    if (!join_folder(cohort, path, stem))
        submission_add_part(enrol(cohort, stem), path, paths_name(path), GATHER_ALL, 0);
}

// Canvas names a download submissions.zip, and Moodle COURSE-ASSIGNMENT-NUMBER.zip.
static bool is_named_as_download(const char *stem)
{
    const char *last = strrchr(stem, '-');
    return strcasestr(stem, "submissions") ||
           (last != strchr(stem, '-') && isdigit((unsigned char)last[1]));
}

// An archive is a student's, unless it is what a download was unpacked from. Other work that lies
// beside the students' folders gets a row without marks.
static void enrol_file(struct cohort *cohort, const char *path, const char *name, bool download)
{
    if (submission_is_ignored(cohort->exercises, path, name))
        return;
    char *stem = mem_substring(name, file_name_archive_stem(name));
    if (!file_exists(path))
        enrol_unmarked(cohort, name, "leads nowhere, or cannot be read");
    else if (*stem && !(download && is_named_as_download(stem)))
        enrol_archive(cohort, path, stem);
    else if (!*stem && submission_may_be_code(cohort->exercises, name))
        enrol_unmarked(cohort, name, "is in no student's folder");
    else
        buf_addf(&cohort->passed_over, "%s%s", cohort->passed_over.length ? ", " : "", name);
    free(stem);
}

static bool may_be_student(struct exercise_set exercises, const char *path)
{
    return !submission_is_clutter(path) &&
           (*paths_name(path) != '.' || gather_finds_code(exercises, path));
}

// One student's upload may be a workspace, what is inside its exercises/, or loose files. A stray
// exercise file among students' folders does not make the class one student, nor does a stray
// exercises/ beside their workspaces. Several archives are a class, except in a whole workspace.
static bool is_one_submission(struct exercise_set exercises, const char *folder, char **names)
{
    int loose = 0, lessons = 0, others = 0, workspaces = 0, archives = 0;
    bool kit = false;
    for (; *names; names++) {
        char *path = buf_format("%s/%s", folder, *names);
        bool lesson = strcmp(*names, "exercises") == 0;
        for (int i = 0; i < exercises.count; i++)
            lesson |= strcmp(*names, exercises.items[i]->lesson) == 0;
        kit |= submission_is_kit(path);
        archives += !file_is_folder(path) && **names != '.' && file_name_archive_stem(*names) > 0;
        if (!file_is_folder(path))
            loose +=
                file_name_numbered(exercises, *names) >= 0 || strcmp(*names, ANSWERS_FILE) == 0;
        else if (may_be_student(exercises, path) && **names != '.' &&
                 holds_workspace(exercises, path))
            workspaces++;
        else if (may_be_student(exercises, path))
            *(lesson ? &lessons : &others) += 1;
        free(path);
    }
    return workspaces == 0 && (archives < 2 || kit) &&
           (submission_is_workspace(exercises, folder) || (loose + lessons > 0 && others == 0));
}

static bool is_student(struct exercise_set exercises, const char *root, const char *path,
                       const char *skipped)
{
    if (skipped && strcmp(path, skipped) == 0)
        return gather_finds_code(exercises, path) && may_be_student(exercises, path);
    if (strcmp(paths_name(path), "exercises") == 0 && submission_is_workspace(exercises, root))
        return holds_workspace(exercises, path);
    return may_be_student(exercises, path);
}

static void enrol_class(struct cohort *cohort, const char *root, char **names, const char *skip)
{
    if (submission_is_workspace(cohort->exercises, root)) {
        char *own = buf_format("%s/exercises", root);
        struct student *student = enrol(cohort, ".");
        submission_add_part(student, own, "", GATHER_WORKSPACE, 0);
        submission_note(student, "this is the exercises/ beside the students' folders");
        free(own);
    }
    bool download = site_names_count_students(root) > 1;
    char *skipped = skip ? realpath(skip, NULL) : NULL;
    for (; *names; names++) {
        char *path = buf_format("%s/%s", root, *names);
        struct site_name parsed;
        if (**names != '.' && site_name_parse(&parsed, *names, file_is_folder(path)))
            enrol_from_site(cohort, path, &parsed);
        else if (!file_is_folder(path))
            enrol_file(cohort, path, *names, download);
        else if (is_student(cohort->exercises, root, path, skipped))
            enrol_folder(cohort, path, *names);
        free(path);
    }
    forget_shared_ids(cohort);
    free(skipped);
}

// The folder that is all there is in `folder`, or NULL. The caller frees it.
static char *only_folder(const char *folder)
{
    char **names = file_list(folder), *only = NULL;
    int count = 0;
    for (char **name = names; *name; name++)
        if (strcmp(*name, "__MACOSX") != 0 && count++ == 0)
            only = buf_format("%s/%s", folder, *name);
    file_list_free(names);
    if (count == 1 && submission_is_real(only, S_IFDIR))
        return only;
    free(only);
    return NULL;
}

// An archive made of a folder has that folder inside, which in a download is one student's.
static char *unwrap(struct exercise_set exercises, char *root)
{
    char *inner = only_folder(root);
    if (!inner || site_names_count_students(root) > 0 || submission_is_workspace(exercises, root)) {
        free(inner);
        return root;
    }
    free(root);
    return inner;
}

// The real path of a folder, or of the one that an archive has been unpacked into; or NULL.
static char *open_root(struct cohort *cohort, const char *path, struct error *error)
{
    bool folder = file_is_folder(path);
    char *root = access(path, folder ? R_OK | X_OK : R_OK) == 0 ? realpath(path, NULL) : NULL;
    if (!root)
        error_set(error, "cannot read %.400s: %s", path, strerror(errno));
    if (!root || folder)
        return root;
    free(root);
    if (file_name_archive_stem(path) == 0 || !file_name_can_unpack(path)) {
        error_set(error, "%.400s is not a folder, or a zip or tar file", path);
        return NULL;
    }
    root = archive_unpack(&cohort->store, path, ARCHIVE_OF_CLASS, error);
    if (!root)
        error_set(error, "cannot unpack %.200s: %s", path, error->text);
    return root ? unwrap(cohort->exercises, root) : NULL;
}

static void enrol_whole(struct cohort *cohort, const char *path, const char *root)
{
    const char *file = paths_name(path);
    char *name = file_is_folder(path) ? mem_string(paths_name(root))
                                      : mem_substring(file, file_name_archive_stem(file));
    submission_add_part(enrol(cohort, name), root, "", GATHER_ALL, 0);
    free(name);
}

bool cohort_find(struct cohort *cohort, const char *path, const char *skip, struct error *error)
{
    char *root = open_root(cohort, path, error);
    if (!root)
        return false;
    char **names = file_list_all(root);
    if (site_names_count_students(root) < 2 && is_one_submission(cohort->exercises, root, names))
        enrol_whole(cohort, path, root);
    else
        enrol_class(cohort, root, names, skip);
    file_list_free(names);
    free(root);
    return cohort->count > 0 ||
           error_set(error, "%.400s should hold a folder for each student, and has none", path);
}

bool cohort_find_one(struct cohort *cohort, const char *path, struct error *error)
{
    char *root = open_root(cohort, path, error);
    if (!root)
        return false;
    struct path_list found = {0};
    int side_by_side = find_workspaces(cohort->exercises, &found, root, 0);
    enrol_whole(cohort, path, root);
    free_paths(&found);
    free(root);
    return side_by_side <= 1 ||
           error_set(error, "%.400s holds %d workspaces, and not one submission", path,
                     side_by_side);
}

int cohort_task_count(const struct cohort *cohort)
{
    return cohort->assignment ? cohort->assignment->task_count : 0;
}

void cohort_gather(struct cohort *cohort)
{
    for (int row = 0; row < cohort->count; row++)
        gather_submission(&cohort->students[row], cohort_task_count(cohort) > 0, &cohort->store);
}

void cohort_free(struct cohort *cohort)
{
    for (int row = 0; row < cohort->count; row++)
        submission_free(&cohort->students[row]);
    free(cohort->students);
    buf_free(&cohort->passed_over);
    archive_store_free(&cohort->store);
}
