// A job's folder holds a copy of the archive, and beside it files/, in which the program runs. Both
// programs keep members with ../ or an absolute name inside that, and never write through a link.
#include "classroom/grading/archives.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "classroom/marking/confine.h"
#include "classroom/marking/job.h"
#include "classroom/marking/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_FOUND = 127, PACKED_MEGABYTES = 128 };

// A class's download has this many times a student's room.
enum { CLASS_ROOM = 256 };

struct unpacking {
    const char *archive, *destination; // absolute
    enum archive_owner owner;
    struct allowance allowance;
};

struct unpacked {
    bool ok;
    struct error said;
};

static bool copy_bytes(int from, int to, bool *is_zip)
{
    char block[1 << 16];
    ssize_t got;
    for (bool first = true; (got = read(from, block, sizeof block)) > 0; first = false) {
        *is_zip |= first && got >= 4 && memcmp(block, "PK", 2) == 0 && block[2] < ' ';
        for (ssize_t done = 0, wrote; done < got; done += wrote)
            if ((wrote = write(to, block + done, (size_t)(got - done))) <= 0)
                return false;
    }
    return got == 0;
}

// The copy can be read by the user that the program runs as, and its name means nothing to unzip.
static bool copy_in(const struct unpacking *task, bool *is_zip, struct error *said)
{
    struct stat status;
    int from = open(task->archive, O_RDONLY | O_NONBLOCK);
    if (from < 0 || fstat(from, &status) != 0)
        return error_set(said, "%s", strerror(errno));
    int limit = PACKED_MEGABYTES * task->allowance.room;
    if (status.st_size == 0)
        return error_set(said, "it is empty");
    if (status.st_size > (off_t)limit << 20)
        return error_set(said, "it is larger than %d MB", limit);
    int to = open("archive", O_WRONLY | O_CREAT | O_EXCL, 0644);
    bool ok = to >= 0 && copy_bytes(from, to, is_zip) && close(to) == 0 && chmod(".", 0711) == 0 &&
              mkdir("files", 0700) == 0 && chdir("files") == 0;
    return ok || error_set(said, "cannot copy it to %.400s: %s", job_folder(), strerror(errno));
}

enum { MOST_WORDS = 40 };

// What git and make keep is left packed, since it would use up the room; and so are the sources in
// a student's kit. With -q, unzip would not say that it had skipped a file. A job has no terminal,
// so unzip cannot ask for a password. An empty one would pass for right once in 256 times.
static void make_command(const char **words, bool is_zip, enum archive_owner owner)
{
    static const char *const unzip[] = {"unzip", "-o", "../archive", NULL};
    static const char *const tar[] = {"tar", "-x", "-f", "../archive", NULL};
    static const char *const left_packed[] = {".git/*",     "*/.git/*",  ".build/*",   "*/.build/*",
                                              "__MACOSX/*", "kit/src/*", "*/kit/src/*"};
    for (const char *const *word = is_zip ? unzip : tar; *word; word++)
        *words++ = *word;
    for (int i = 0; i < COUNT(left_packed); i++) {
        if (owner == ARCHIVE_OF_STUDENT || !strstr(left_packed[i], "kit")) {
            *words++ = is_zip ? "-x" : "--exclude";
            *words++ = left_packed[i];
        }
    }
    *words = NULL;
}

static void exec_unpacker(const void *context)
{
    static const char *const settings[] = {"UNZIP", "UNZIPOPT", "TAR_OPTIONS", "LANGUAGE"};
    for (int i = 0; i < COUNT(settings); i++)
        unsetenv(settings[i]);
    setenv("LC_ALL", "C.UTF-8", 1); // English messages, and accented names as they are
    char *const *command = (char *const *)context;
    execvp(command[0], command);
    if (errno == ENOENT || errno == EACCES)
        _exit(NOT_FOUND);
    perror(command[0]);
    _exit(CONFINE_EXIT_TROUBLE);
}

static bool is_routine(const char *line)
{
    static const char *const phrases[] = {
        "Archive: ",   "inflating: ", "extracting: ", "creating: ",   "linking: ",      " -> ",
        "deferred sy", "not matched", "backslashes",  "[../archive]", "extended header"};
    for (int i = 0; i < COUNT(phrases); i++)
        if (strstr(line, phrases[i]))
            return !strstr(line, "bad CRC");
    return false;
}

// The first line that is worth passing on, with single spaces; or an empty one.
static void set_first_message(struct error *said, const char *printed)
{
    char *lines = mem_string(printed), *rest = lines, *line = NULL;
    while (rest && (!line || !*line || is_routine(line)))
        line = text_trim(strsep(&rest, "\n"));
    struct buf words = {0};
    for (const char *at = line && !is_routine(line) ? line : ""; *at; at++)
        buf_add_bytes(&words, at, at[0] != ' ' || at[1] != ' ');
    error_set(said, "%.120s", buf_text(&words));
    buf_free(&words);
    free(lines);
}

static bool too_large(struct allowance allowance, struct error *said)
{
    return error_set(said, "it holds more than %d files, %d MB in all or %d MB in one file",
                     CONFINE_FOLDER_FILES * allowance.room,
                     CONFINE_FOLDER_MEGABYTES * allowance.room,
                     CONFINE_FILE_MEGABYTES * allowance.room);
}

static bool judge(const struct confined *child, bool is_zip, const char *printed,
                  struct error *said)
{
    const char *program = is_zip ? "unzip" : "tar";
    set_first_message(said, printed);
    if (confine_trouble(child, said))
        return false;
    if (child->ending == ENDED_FLOOD || child->ending == ENDED_FILES)
        return too_large(child->allowance, said);
    if (child->ending != ENDED_ITSELF)
        return error_set(said, "%s did not finish within the limits on time and memory", program);
    if (child->code == NOT_FOUND)
        return error_set(said, "%s is not installed", program);
    // To unzip, 1 is a warning, which it also gives if it has skipped some files.
    if (child->code == 0 || (is_zip && child->code == 1 && !strstr(printed, "skipping: ")))
        return true;
    if (is_zip && strstr(printed, "unable to get password"))
        return error_set(said, "it needs a password");
    return error_set(said, "%s failed%s%s%s", program, *said->text ? " (" : "", said->text,
                     *said->text ? ")" : "");
}

static bool run_unpacker(const struct unpacking *task, bool is_zip, struct error *said)
{
    struct confined child;
    const char *command[MOST_WORDS];
    make_command(command, is_zip, task->owner);
    if (!confine_prepare(said) ||
        !confine_start(&child, task->allowance, exec_unpacker, (const void *)command, said))
        return false;
    for (char byte; confine_receive(&child, &byte, 1);)
        continue;
    confine_end(&child);
    struct buf printed = {0};
    for (size_t had = 1; printed.length != had;) {
        had = printed.length;
        confine_add_output(&printed, &child, (off_t)had);
    }
    bool ok = judge(&child, is_zip, buf_text(&printed), said);
    buf_free(&printed);
    confine_close(&child);
    return ok;
}

// An archive may give any permissions. Returns how many entries there are that are not folders.
static int make_readable(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return 0;
    if (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))
        chmod(path, S_ISDIR(status.st_mode) ? 0700 : 0600);
    if (!S_ISDIR(status.st_mode))
        return 1;
    int count = 0;
    char **names = file_list_all(path);
    for (char **name = names; *name; name++) {
        char *inner = buf_format("%s/%s", path, *name);
        count += make_readable(inner);
        free(inner);
    }
    file_list_free(names);
    return count;
}

static bool move_out(const struct unpacking *task, struct error *said)
{
    int room = task->allowance.room;
    if (chmod(".", 0700) != 0 || make_readable(".") == 0)
        return error_set(said, "no files were found in it");
    if (usage_folder_exceeds(".", CONFINE_FOLDER_FILES * room,
                             (off_t)CONFINE_FOLDER_MEGABYTES * room << 20))
        return too_large(task->allowance, said);
    return rename("../files", task->destination) == 0 ||
           error_set(said, "cannot keep its files in %.400s: %s", job_folder(), strerror(errno));
}

static void unpack_work(const void *context, struct buf *result)
{
    const struct unpacking *task = context;
    struct unpacked outcome = {0};
    bool is_zip = false;
    outcome.ok = copy_in(task, &is_zip, &outcome.said) &&
                 run_unpacker(task, is_zip, &outcome.said) && move_out(task, &outcome.said);
    buf_add_bytes(result, (const char *)&outcome, sizeof outcome);
}

static _Noreturn void exec_remover(const char *folder, int lifeline)
{
    setsid(); // out of reach of Ctrl-C
    if (job_keep_only(open("/dev/null", O_WRONLY), lifeline))
        execl("/bin/sh", "sh", "-c", "read line <&3; rm -rf \"$0\"", folder, (char *)NULL);
    _exit(EXIT_FAILURE);
}

static bool make_store(struct archive_store *store, struct error *error)
{
    char *pattern = buf_format("%s/mechtutor-XXXXXX", job_folder());
    int ends[2];
    if (mkdtemp(pattern) && (store->folder = realpath(pattern, NULL)) && pipe(ends) == 0) {
        store->remover = fork();
        if (store->remover == 0)
            exec_remover(store->folder, ends[0]);
        close(ends[0]);
        store->lifeline = ends[1];
    }
    free(pattern);
    return store->folder ||
           error_set(error, "cannot make a folder in %.400s: %s", job_folder(), strerror(errno));
}

static bool run_job(const struct unpacking *task, struct error *said)
{
    struct job job;
    if (!job_start(&job, unpack_work, task, said))
        return false;
    job_wait(&job);
    struct unpacked outcome = {false, {"the process that was unpacking it was ended"}};
    if (job.result.length == sizeof outcome)
        memcpy(&outcome, job.result.data, sizeof outcome);
    job_free(&job);
    *said = outcome.said;
    return outcome.ok;
}

char *archive_unpack(struct archive_store *store, const char *path, enum archive_owner owner,
                     struct error *said)
{
    static const struct allowance allowances[] = {
        [ARCHIVE_OF_STUDENT] = {10, 30, 1024, true, 1},
        [ARCHIVE_OF_CLASS] = {70, 70, 1024, true, CLASS_ROOM},
    };
    if (!store->folder && !make_store(store, said))
        return NULL;
    char *archive = realpath(path, NULL);
    char *destination = buf_format("%s/%d", store->folder, ++store->count);
    bool ok =
        archive ? run_job(&(struct unpacking){archive, destination, owner, allowances[owner]}, said)
                : error_set(said, "%s", strerror(errno));
    free(archive);
    if (!ok)
        free(destination);
    return ok ? destination : NULL;
}

void archive_store_free(struct archive_store *store)
{
    if (store->folder)
        file_remove_tree(store->folder);
    if (store->remover != 0)
        close(store->lifeline);
    if (store->remover > 0)
        waitpid(store->remover, NULL, 0);
    free(store->folder);
    *store = (struct archive_store){0};
}
