// A manifest has a line for each fact, with tabs between its fields:
//   title TEXT
//   student ID
//   exercise NAME POINTS
//   identify NAME POINTS LOW HIGH HIDDEN UNIT LABEL
// The file `current`, beside the manifests' folders, names the one that was given last.
#include "classroom/workspace/manifest.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MANIFEST_BYTES = 1 << 20, IDENTIFY_FIELDS = 8 };

static bool parse_item(struct manifest *manifest, char **fields, int count)
{
    struct error ignored;
    bool task = count == IDENTIFY_FIELDS && strcmp(fields[0], "identify") == 0;
    if (!task && (count != 3 || strcmp(fields[0], "exercise") != 0))
        return false;
    struct manifest_item *item = MEM_APPEND(manifest->items, manifest->count);
    item->name = mem_string(fields[1]);
    if (task) {
        item->hidden = mem_string(fields[5]);
        item->unit = mem_string(fields[6]);
        item->label = mem_string(fields[7]);
    }
    return !strchr(item->name, '/') && number_parse(fields[2], false, &item->points, &ignored) &&
           (!task || (number_parse(fields[3], false, &item->possible.low, &ignored) &&
                      number_parse(fields[4], false, &item->possible.high, &ignored)));
}

static bool parse_line(struct manifest *manifest, char *line)
{
    char *fields[IDENTIFY_FIELDS] = {line};
    int count = 0;
    while (line && count < IDENTIFY_FIELDS)
        fields[count++] = strsep(&line, "\t");
    char **text = strcmp(fields[0], "title") == 0     ? &manifest->title
                  : strcmp(fields[0], "student") == 0 ? &manifest->student
                                                      : NULL;
    if (!text || *text || count != 2)
        return parse_item(manifest, fields, count);
    *text = mem_string(fields[1]);
    return true;
}

static bool read_one(struct manifest *manifest, const char *path, struct error *error)
{
    struct buf text = {0};
    bool read = file_read(path, MANIFEST_BYTES, &text, error), whole = true;
    for (char *rest = text.data, *line; read && whole && (line = strsep(&rest, "\r\n"));)
        whole = !*line || parse_line(manifest, line);
    buf_free(&text);
    return read &&
           ((whole && manifest->count > 0) ||
            error_set(error, "%.400s is damaged; remove its folder, and add the assignment again",
                      path));
}

static void put_current_first(struct manifests *manifests, const char *folder)
{
    struct buf name = {0};
    char *path = buf_format("%s/current", folder);
    file_read(path, MANIFEST_BYTES, &name, &(struct error){0});
    if (name.data)
        name.data[strcspn(name.data, "\r\n")] = '\0';
    struct manifest *current = manifests_find(manifests, buf_text(&name));
    if (current) {
        struct manifest moved = *current;
        memmove(manifests->list + 1, manifests->list,
                (size_t)(current - manifests->list) * sizeof moved);
        manifests->list[0] = moved;
    }
    free(path);
    buf_free(&name);
}

bool manifests_read(struct manifests *manifests, const char *workspace, struct error *error)
{
    *manifests = (struct manifests){0};
    char *folder = buf_format("%s/" MANIFEST_FOLDER, workspace), **names = file_list(folder);
    bool ok = true;
    for (char **name = names; ok && *name; name++) {
        char *path = buf_format("%s/%s/manifest", folder, *name);
        if (file_exists(path)) {
            struct manifest *manifest = MEM_APPEND(manifests->list, manifests->count);
            manifest->name = mem_string(*name);
            ok = read_one(manifest, path, error);
        }
        free(path);
    }
    put_current_first(manifests, folder);
    file_list_free(names);
    free(folder);
    return ok;
}

void manifests_free(struct manifests *manifests)
{
    for (int i = 0; i < manifests->count; i++)
        manifest_free(&manifests->list[i]);
    free(manifests->list);
}

struct manifest *manifests_find(const struct manifests *manifests, const char *name)
{
    for (int i = 0; i < manifests->count; i++)
        if (strcmp(manifests->list[i].name, name) == 0)
            return &manifests->list[i];
    return NULL;
}

bool manifests_hold(const struct manifests *manifests, const char *exercise)
{
    for (int i = 0; i < manifests->count; i++) {
        const struct manifest_item *item = manifest_find(&manifests->list[i], exercise);
        if (item && !item->label)
            return true;
    }
    return manifests->count == 0;
}

const struct manifest_item *manifest_find(const struct manifest *manifest, const char *name)
{
    for (int i = 0; i < manifest->count; i++)
        if (strcasecmp(manifest->items[i].name, name) == 0)
            return &manifest->items[i];
    return NULL;
}

void manifest_add_exercise(struct manifest *manifest, const char *name, double points)
{
    if (!manifest_find(manifest, name))
        *MEM_APPEND(manifest->items, manifest->count) =
            (struct manifest_item){.name = mem_string(name), .points = points};
}

static void add_text(struct buf *out, const char *key, const char *text)
{
    if (!text)
        return;
    buf_addf(out, "%s\t", key);
    text_add_safe(out, text);
    buf_add(out, "\n");
}

char *manifest_text(const struct manifest *manifest)
{
    struct buf text = {0};
    add_text(&text, "title", manifest->title);
    add_text(&text, "student", manifest->student);
    for (int i = 0; i < manifest->count; i++) {
        const struct manifest_item *item = &manifest->items[i];
        buf_addf(&text, "%s\t%s\t%s", item->label ? "identify" : "exercise", item->name,
                 number_exact(item->points).text);
        if (item->label)
            buf_addf(&text, "\t%s\t%s\t%s\t%s\t%s", number_exact(item->possible.low).text,
                     number_exact(item->possible.high).text, item->hidden, item->unit, item->label);
        buf_add(&text, "\n");
    }
    return buf_take(&text);
}

void manifest_free(struct manifest *manifest)
{
    for (int i = 0; i < manifest->count; i++) {
        free(manifest->items[i].name);
        free(manifest->items[i].label);
        free(manifest->items[i].hidden);
        free(manifest->items[i].unit);
    }
    free(manifest->items);
    free(manifest->student);
    free(manifest->title);
    free(manifest->name);
}
