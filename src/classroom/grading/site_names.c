#include "classroom/grading/site_names.h"

#include "base/file.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static void set_part(char part[SITE_NAME_BYTES], const char *start, const char *end)
{
    snprintf(part, SITE_NAME_BYTES, "%.*s", (int)(end - start), start);
}

// Past a number and the underscore that follows it; or NULL.
static const char *after_number(const char *at)
{
    size_t digits = strspn(at, DIGITS);
    return digits > 0 && at[digits] == '_' ? at + digits + 1 : NULL;
}

// Past a student's id and its underscore; or NULL.
static const char *after_canvas_id(const char *at)
{
    if (!text_starts_with(at, "anon_"))
        return after_number(at);
    const char *code = at + strlen("anon_"), *end = code;
    while (isalnum((unsigned char)*end))
        end++;
    return end > code && *end == '_' ? end + 1 : NULL;
}

// From the id on: ID_UPLOAD_ORIGINAL, ID_text.html or ID_link.html.
static bool parse_canvas_tail(struct site_name *parsed, const char *id)
{
    const char *rest = after_canvas_id(id), *original = rest ? after_number(rest) : NULL;
    parsed->typed = rest && (strcmp(rest, "text.html") == 0 || strcmp(rest, "link.html") == 0);
    if (!parsed->typed && (!original || !*original))
        return false;
    set_part(parsed->id, id, rest - 1);
    parsed->upload = parsed->typed ? 0 : strtoll(rest, NULL, 10);
    parsed->original = parsed->typed ? rest : original;
    return true;
}

// [NAME_][LATE_]ID_..., where only an anonymous id has no name before it. A name is one word, but
// unzip may have replaced its accented letters with any signs.
static bool parse_canvas(struct site_name *parsed, const char *name)
{
    for (const char *at = name; !strchr(" .-", *at); at++) {
        if (at > name && at[-1] != '_')
            continue;
        parsed->late = strncasecmp(at, "LATE_", 5) == 0 && (at > name || at[0] == 'L');
        const char *id = at + (parsed->late ? 5 : 0);
        bool anonymous = text_starts_with(id, "anon_");
        if (anonymous == (at == name) && parse_canvas_tail(parsed, id)) {
            set_part(parsed->student, name, at > name ? at - 1 : at);
            parsed->site = SITE_CANVAS;
            return true;
        }
    }
    return false;
}

// NAME_ID_assignsubmission_KIND, then _ORIGINAL for a file. A folder may end at any underscore.
static bool parse_moodle(struct site_name *parsed, const char *name, bool folder)
{
    static const char plugin[] = "_assignsubmission_";
    const char *end = strstr(name, plugin), *kind = end ? end + strlen(plugin) : "file";
    if (!end && folder && text_ends_with(name, "_"))
        end = name + strlen(name) - 1;
    const char *id = end;
    while (id && id > name && isdigit((unsigned char)id[-1]))
        id--;
    if (id == end || id < name + 2 || id[-1] != '_')
        return false;
    size_t length = strcspn(kind, "_");
    *parsed = (struct site_name){SITE_MOODLE, .original = kind + length + (kind[length] == '_')};
    parsed->typed = length > 0 && !text_starts_with(kind, "file");
    set_part(parsed->student, name, id - 1);
    set_part(parsed->id, id, end);
    return folder || *parsed->original;
}

bool site_name_parse(struct site_name *parsed, const char *name, bool folder)
{
    *parsed = (struct site_name){0};
    return parse_moodle(parsed, name, folder) || (!folder && parse_canvas(parsed, name));
}

int site_names_count_students(const char *folder)
{
    struct site_name first, each;
    int count = 0;
    char **names = file_list(folder);
    for (char **name = names; *name && count < 2; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (site_name_parse(count ? &each : &first, *name, file_is_folder(path)))
            count += count == 0 || strcmp(each.id, first.id) != 0;
        free(path);
    }
    file_list_free(names);
    return count;
}
