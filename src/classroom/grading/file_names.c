#include "classroom/grading/file_names.h"

#include "base/mem.h"
#include "base/nearest.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *first_match(const char *name, const char *const *patterns)
{
    while (*patterns && fnmatch(*patterns, name, FNM_CASEFOLD) != 0)
        patterns++;
    return *patterns;
}

static int exercise_followed_by(struct exercise_set exercises, const char *name,
                                const char *pattern)
{
    for (int i = 0; i < exercises.count; i++) {
        size_t length = strlen(exercises.items[i]->name);
        if (strncasecmp(name, exercises.items[i]->name, length) == 0 &&
            fnmatch(pattern, name + length, FNM_CASEFOLD) == 0)
            return i;
    }
    return -1;
}

int file_name_exercise(struct exercise_set exercises, const char *name)
{
    return exercise_followed_by(exercises, name, ".c");
}

int file_name_numbered(struct exercise_set exercises, const char *name)
{
    int exact = file_name_exercise(exercises, name);
    return exact >= 0 ? exact : exercise_followed_by(exercises, name, "[-_ (]*.c");
}

int file_name_meant(struct exercise_set exercises, const char *name)
{
    static const char *const c_files[] = {"*.c", "*.c.*", NULL};
    int two_slips = 4, within = -1, closest = -1;
    char *stem = mem_substring(name, strcspn(name, "."));
    struct nearest nearest = {.typed = stem};
    for (int i = 0; i < exercises.count; i++) {
        const char *own = exercises.items[i]->name;
        nearest_offer(&nearest, own);
        closest = nearest.best == own ? i : closest;
        if (strcasestr(name, own) &&
            (within < 0 || strlen(own) > strlen(exercises.items[within]->name)))
            within = i;
    }
    free(stem);
    if (within >= 0)
        return within;
    return first_match(name, c_files) && nearest.distance <= two_slips ? closest : -1;
}

size_t file_name_archive_stem(const char *name)
{
    static const char *const archives[] = {
        "*.zip", "*.tar.gz", "*.tar.xz", "*.tar.bz2", "*.tar.zst", "*.tgz", "*.txz",    "*.tbz2",
        "*.tar", "*.gz",     "*.xz",     "*.bz2",     "*.7z",      "*.rar", "*.bundle", NULL};
    const char *pattern = first_match(name, archives);
    return pattern ? strlen(name) - strlen(pattern + 1) : 0;
}

bool file_name_can_unpack(const char *name)
{
    static const char *const others[] = {"*.7z", "*.rar", "*.bundle", NULL};
    return !first_match(name, others);
}

bool file_name_is_answers(const char *name)
{
    static const char *const answers[] = {"*answer*.txt", "answers", "answers.md", NULL};
    return first_match(name, answers);
}

bool file_name_is_source(const char *name)
{
    static const char *const sources[] = {"*.[ch]", "*.c.*", "*.cc", "*.cpp", "*.cxx", NULL};
    return first_match(name, sources);
}

bool file_name_is_backup(const char *name)
{
    static const char *const backups[] = {"*.bak", "*~", "*.orig", "*.save", "#*#", NULL};
    return first_match(name, backups);
}

bool file_name_is_clutter(const char *name)
{
    static const char *const clutter[] = {"Makefile",
                                          "README.md",
                                          "compile_flags.txt",
                                          "._*",
                                          ".*.sw?",
                                          "*.o",
                                          "*.so",
                                          "a.out",
                                          "*.csv",
                                          "*.csv.*.bak",
                                          "*.json",
                                          "*-[0-9]*.sh",
                                          "*.svg",
                                          "Thumbs.db",
                                          "desktop.ini",
                                          "*:Zone.Identifier",
                                          NULL};
    return first_match(name, clutter);
}
