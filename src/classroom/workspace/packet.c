#include "classroom/workspace/packet.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "classroom/assignment/answers.h"
#include "classroom/grading/roster.h"
#include "classroom/workspace/put.h"

#include <stdlib.h>
#include <string.h>

enum { PACKET_FILE_BYTES = 1 << 24 };

void packet_add(struct packet *packet, const char *path, char *text)
{
    *MEM_APPEND(packet->files, packet->file_count) = (struct packet_file){mem_string(path), text};
}

void packet_free(struct packet *packet)
{
    for (int i = 0; i < packet->file_count; i++) {
        free(packet->files[i].path);
        free(packet->files[i].text);
    }
    free(packet->files);
    manifest_free(&packet->manifest);
}

static char *copy_path(const char *workspace, const char *name, const char *path)
{
    return buf_format("%s/" MANIFEST_FOLDER "/%s/%s", workspace, name, path);
}

static bool read_copy(struct packet *packet, const char *folder, const char *path,
                      struct error *error)
{
    char *copy = buf_format("%s%s", folder, path);
    struct buf text = {0};
    bool there = file_exists(copy), ok = !there || file_read(copy, PACKET_FILE_BYTES, &text, error);
    if (there && ok)
        packet_add(packet, path, buf_take(&text));
    buf_free(&text);
    free(copy);
    return ok;
}

static bool read_copies(struct packet *packet, const char *workspace, const char *name,
                        struct error *error)
{
    char *folder = copy_path(workspace, name, ""), *data = copy_path(workspace, name, "data");
    char **names = file_list(data);
    bool ok = read_copy(packet, folder, "README.md", error);
    for (char **each = names; ok && *each; each++) {
        char *path = buf_format("data/%s", *each);
        ok = read_copy(packet, folder, path, error);
        free(path);
    }
    file_list_free(names);
    free(data);
    free(folder);
    return ok;
}

bool packet_read(struct packet *packet, const char *workspace, struct error *error)
{
    struct manifests given;
    bool ok = manifests_read(&given, workspace, error) &&
              (given.count > 0 ||
               error_set(error, "%.400s is not a workspace with an assignment", workspace));
    *packet = (struct packet){0};
    if (ok) {
        packet->manifest = given.list[0];
        given.list[0] = (struct manifest){0};
    }
    manifests_free(&given);
    return ok && read_copies(packet, workspace, packet->manifest.name, error);
}

static bool is_same_student(const struct manifest *one, const struct manifest *other)
{
    if (!one->student || !other->student)
        return true;
    char *first = roster_id_key(one->student), *second = roster_id_key(other->student);
    bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

// Moodle numbers its students afresh for each assignment, so only ids for the same one must agree.
bool packet_fits(const struct packet *packet, const struct manifests *given, const char *workspace,
                 struct error *error)
{
    const struct manifest *new = &packet->manifest, *earlier = manifests_find(given, new->name);
    if (earlier && !is_same_student(earlier, new))
        return error_set(error, "%.300s has %.80s for the student %.80s; choose another folder",
                         workspace, new->name, earlier->student);
    for (const struct manifest *old = given->list; old && old < given->list + given->count; old++) {
        for (int i = 0; old != earlier && i < new->count; i++) {
            const struct manifest_item *twin = manifest_find(old, new->items[i].name);
            if (twin && twin->label && new->items[i].label)
                return error_set(error,
                                 "%.300s already has a task named '%s', from %.80s, and "
                                 "answers.txt cannot hold both; choose another folder",
                                 workspace, twin->name, old->name);
        }
    }
    return true;
}

static bool is_as_handed_out(const struct manifests *given, const char *workspace, const char *path,
                             const char *place)
{
    bool same = false;
    for (int i = 0; !same && i < given->count; i++) {
        char *copy = copy_path(workspace, given->list[i].name, path);
        struct buf text = {0};
        same = file_read(copy, PACKET_FILE_BYTES, &text, &(struct error){0}) &&
               put_reads_as(place, buf_text(&text));
        buf_free(&text);
        free(copy);
    }
    return same;
}

static void add_news(struct buf *news, const char *before, const char *path, const char *after)
{
    buf_add(news, before);
    text_add_safe(news, path);
    buf_add(news, after);
}

static bool place_file(const struct packet_file *file, const struct manifests *given,
                       const char *workspace, struct buf *news, struct error *error)
{
    char *place = buf_format("%s/%s", workspace, file->path), *backup = NULL;
    bool differs = put_is_taken(place) && !put_reads_as(place, file->text);
    bool in_the_way = differs && !is_as_handed_out(given, workspace, file->path, place);
    bool ok = (!in_the_way || (backup = put_aside(place, error))) &&
              put_file(place, file->text, true, &(int){0}, error);
    if (backup)
        add_news(news, "The file that was there is kept as ", backup, "\n");
    else if (ok && differs && text_ends_with(place, ".csv"))
        add_news(news, "The recording ", place, " has changed, so its answer may have.\n");
    free(backup);
    free(place);
    return ok;
}

static void add_answer_lines(struct buf *lines, const char *text, const struct manifest_item *task)
{
    if (!strstr(text, task->label))
        buf_addf(lines, "\n%s. Give its %s%s%s.\n", task->label, task->hidden,
                 *task->unit ? ", in " : "", task->unit);
    if (!answers_has_line(text, task->name))
        buf_addf(lines, "%s: \n", task->name);
}

static bool add_to_answers(const struct manifest *manifest, const char *workspace,
                           struct error *error)
{
    bool has_tasks = false;
    for (int i = 0; i < manifest->count; i++)
        has_tasks |= manifest->items[i].label != NULL;
    if (!has_tasks)
        return true;
    char *path = buf_format("%s/" ANSWERS_FILE, workspace);
    struct verdict failure;
    char *old = put_is_taken(path) ? answers_read(path, &failure)
                                   : mem_string("# Write each value after its colon, and leave "
                                                "the other lines as they are.\n");
    struct buf lines = {0};
    for (int i = 0; old && i < manifest->count; i++)
        if (manifest->items[i].label)
            add_answer_lines(&lines, old, &manifest->items[i]);
    bool ok = old || error_set(error, "cannot add to %.400s: it is not a short text file", path);
    if (lines.length > 0) {
        char *text = buf_format("%s%s%s", old, text_ends_with(old, "\n") ? "" : "\n", lines.data);
        ok = put_file(path, text, true, &(int){0}, error);
        free(text);
    }
    buf_free(&lines);
    free(old);
    free(path);
    return ok;
}

static bool keep_file(const char *workspace, const char *name, const char *path, const char *text,
                      struct error *error)
{
    char *copy = copy_path(workspace, name, path);
    bool ok = put_file(copy, text, true, &(int){0}, error);
    free(copy);
    return ok;
}

static bool keep_copy(const struct packet *packet, const char *workspace, struct error *error)
{
    const char *name = packet->manifest.name;
    char *data = copy_path(workspace, name, "data"), *manifest = manifest_text(&packet->manifest);
    file_remove_tree(data);
    bool ok = true;
    for (int i = 0; ok && i < packet->file_count; i++)
        ok = keep_file(workspace, name, packet->files[i].path, packet->files[i].text, error);
    ok = ok && keep_file(workspace, name, "manifest", manifest, error) &&
         keep_file(workspace, ".", "current", name, error);
    free(manifest);
    free(data);
    return ok;
}

bool packet_install(const struct packet *packet, const struct manifests *given,
                    const char *workspace, struct buf *news, struct error *error)
{
    bool ok = add_to_answers(&packet->manifest, workspace, error);
    if (given->count > 0 && !is_same_student(given->list, &packet->manifest)) {
        add_news(news, "This one was made for the id ", packet->manifest.student, ", and the last");
        add_news(news, " for ", given->list->student,
                 ". Moodle gives new ids\neach time. Otherwise, check that it is yours.\n");
    }
    for (int i = 0; ok && i < packet->file_count; i++)
        ok = place_file(&packet->files[i], given, workspace, news, error);
    return ok && keep_copy(packet, workspace, error);
}

// The file has gone, or has been replaced by one without a task's line.
static bool has_lost_answers(const struct manifest *manifest, const char *workspace)
{
    char *path = buf_format("%s/" ANSWERS_FILE, workspace);
    struct verdict ignored;
    char *text = answers_read(path, &ignored);
    bool lost = !put_is_taken(path);
    for (int i = 0; text && i < manifest->count; i++)
        lost |= manifest->items[i].label && !answers_has_line(text, manifest->items[i].name);
    free(text);
    free(path);
    return lost;
}

bool packet_restore(const struct manifests *given, const char *workspace, struct error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < given->count; i++) {
        struct packet packet = {0};
        ok = read_copies(&packet, workspace, given->list[i].name, error) &&
             (!has_lost_answers(&given->list[i], workspace) ||
              add_to_answers(&given->list[i], workspace, error));
        for (int j = 0; ok && j < packet.file_count; j++) {
            char *place = buf_format("%s/%s", workspace, packet.files[j].path);
            ok = put_file(place, packet.files[j].text, false, &(int){0}, error);
            free(place);
        }
        packet_free(&packet);
    }
    return ok;
}
