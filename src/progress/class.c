#include "progress/class.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Where the file is, from a home folder and from each folder on the way down.
static const char *const endings[] = {"/.local/state/mechtutor/progress",
                                      "/state/mechtutor/progress", "/mechtutor/progress",
                                      "/progress"};
enum { STATE_ENDINGS = COUNT(endings) - 1 }; // those that no other program's file has

// What is behind a folder that may not be entered counts as there, so that it is reported.
static bool may_exist(const char *path)
{
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

static bool is_file(const char *path)
{
    return file_exists(path) && !file_is_folder(path);
}

static char *file_under(const char *folder, int ending_count, bool (*found)(const char *path))
{
    for (int i = 0; i < ending_count; i++) {
        char *path = buf_format("%s%s", folder, endings[i]);
        if (found(path))
            return path;
        free(path);
    }
    return NULL;
}

static bool has_file(const char *folder, int ending_count, bool (*found)(const char *path))
{
    char *path = file_under(folder, ending_count, found);
    bool has = path != NULL;
    free(path);
    return has;
}

static bool is_home(const char *folder)
{
    static const char *const signs[] = {".local", ".profile", ".bashrc", ".zshrc", ".ssh"};
    bool home = false;
    for (int i = 0; i < COUNT(signs); i++) {
        char *path = buf_format("%s/%s", folder, signs[i]);
        home |= file_exists(path);
        free(path);
    }
    return home;
}

// What the tutor leaves beside a progress file.
static bool is_leftover(const char *name)
{
    return strcmp(name, "progress.lock") == 0 || text_starts_with(name, "progress.damaged-") ||
           (text_starts_with(name, "progress.") && text_ends_with(name, ".tmp"));
}

static bool is_learner(const char *path)
{
    if (file_is_folder(path))
        return is_home(path) || has_file(path, COUNT(endings), may_exist);
    struct error ignored;
    struct progress *progress = progress_read_file(path, &ignored);
    bool sound = progress != NULL;
    progress_close(progress);
    return sound;
}

static bool holds_learners(const char *folder)
{
    if (has_file(folder, STATE_ENDINGS, is_file))
        return false;
    // A home may hold anything, so only its own file counts, even if the teacher collects there.
    if (is_home(folder))
        return false;
    char **names = file_list(folder);
    bool found = false;
    for (char **name = names; *name && !found; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        bool own = strcmp(*name, "progress") == 0 || strcmp(*name, "mechtutor") == 0;
        found = !own && !is_leftover(*name) && is_learner(path);
        free(path);
    }
    file_list_free(names);
    return found;
}

// "/home/ann/.local/state/mechtutor/progress" and "week3/ann.progress" are both ann's.
static char *name_from(const char *path)
{
    char *whole = strstr(path, "./") || !strchr(path, '/') ? realpath(path, NULL) : NULL;
    whole = whole ? whole : mem_string(path);
    static const char *const suffixes[] = {"/progress", "/mechtutor", "/.local/state",
                                           ".txt",      ".progress",  "-progress"};
    for (int i = 0; i < COUNT(suffixes); i++)
        if (text_ends_with(whole, suffixes[i]))
            whole[strlen(whole) - strlen(suffixes[i])] = '\0';
    const char *last = paths_name(whole);
    char *name = mem_string(*last ? last : path);
    free(whole);
    return name;
}

static bool is_listed(const struct class_list *list, const char *path)
{
    struct stat file, other;
    bool known = stat(path, &file) == 0;
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->members[i].path, path) == 0 ||
            (known && stat(list->members[i].path, &other) == 0 && other.st_dev == file.st_dev &&
             other.st_ino == file.st_ino))
            return true;
    return false;
}

static void read_member(struct class_member *member)
{
    struct error error;
    struct stat status;
    if (stat(member->path, &status) != 0 ||
        access(member->path, S_ISDIR(status.st_mode) ? R_OK | X_OK : R_OK) != 0) {
        member->problem = buf_format("cannot read %s: %s", member->path, strerror(errno));
    } else if (!S_ISDIR(status.st_mode)) {
        member->saved = status.st_mtime;
        member->progress = progress_read_file(member->path, &error);
        if (!member->progress && text_ends_with(member->path, ".csv"))
            error_set(&error, "%.400s is a table; give the progress file itself", member->path);
        member->problem = member->progress ? NULL : mem_string(error.text);
    }
}

static void add_learner(struct class_list *list, const char *given)
{
    char *path = file_under(given, COUNT(endings), is_file);
    if (!path && file_is_folder(given) && access(given, X_OK) == 0)
        path = file_under(given, COUNT(endings), may_exist);
    path = path ? path : mem_string(given);
    if (is_listed(list, path)) {
        free(path);
        return;
    }
    struct class_member *member = MEM_APPEND(list->members, list->count);
    *member = (struct class_member){.name = name_from(path), .path = path};
    read_member(member);
}

static void add_path(struct class_list *list, const char *given)
{
    size_t length = strlen(given);
    while (length > 1 && given[length - 1] == '/')
        length--;
    char *path = mem_substring(given, length);
    if (holds_learners(path)) {
        char **names = file_list(path);
        for (char **name = names; *name; name++) {
            char *entry = buf_format("%s/%s", path, *name);
            if (!is_leftover(*name) && strcmp(*name, "lost+found") != 0)
                add_learner(list, entry);
            free(entry);
        }
        file_list_free(names);
    } else {
        add_learner(list, path);
    }
    free(path);
}

static int by_name(const void *a, const void *b)
{
    const struct class_member *first = a, *second = b;
    int order = strcmp(first->name, second->name);
    return order ? order : strcmp(first->path, second->path);
}

// The list is in order of name.
static void tell_namesakes_apart(struct class_list *list)
{
    for (int first = 0, end = 0; first < list->count; first = end) {
        while (end < list->count && strcmp(list->members[end].name, list->members[first].name) == 0)
            end++;
        for (int i = first; end - first > 1 && i < end; i++) {
            free(list->members[i].name);
            list->members[i].name = mem_string(list->members[i].path);
        }
    }
}

struct class_list class_read(const char *const *paths, int count)
{
    struct class_list list = {0};
    for (int i = 0; i < count; i++)
        add_path(&list, paths[i]);
    if (list.count > 1)
        qsort(list.members, (size_t)list.count, sizeof *list.members, by_name);
    tell_namesakes_apart(&list);
    return list;
}

void class_free(struct class_list *list)
{
    for (int i = 0; i < list->count; i++) {
        progress_close(list->members[i].progress);
        free(list->members[i].name);
        free(list->members[i].path);
        free(list->members[i].problem);
    }
    free(list->members);
    *list = (struct class_list){0};
}
