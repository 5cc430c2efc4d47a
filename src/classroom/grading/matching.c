#include "classroom/grading/matching.h"

#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// What a search of the roster gives in place of a student's index.
enum {
    NOBODY_MATCHES = -1,
    SEVERAL_MATCH = -2,
    NAME_AND_ID_DIFFER = -3,
    NAME_IS_SHARED = -4,
    NAME_WITHOUT_ID = -5
};

// Another thing that a student is called: a login, an address or a name.
struct student_alias {
    char *key;
    int student;
};

struct alias_list {
    const struct roster *roster;
    struct student_alias *items;
    int count;
};

// In lower case, without spaces or punctuation, which is how Canvas writes a name.
static char *alias_key(const char *text, size_t length)
{
    struct buf key = {0};
    for (const char *end = text + length; text < end;) {
        uint32_t code = text_next(&text);
        if (code >= 0x80 || isalnum((int)code))
            buf_add_char(&key, code < 0x80 ? (uint32_t)tolower((int)code) : code);
    }
    return buf_take(&key);
}

static void add_alias(struct alias_list *aliases, const char *text, size_t length, int student)
{
    if (length > 0)
        *MEM_APPEND(aliases->items, aliases->count) =
            (struct student_alias){alias_key(text, length), student};
}

static void add_names(struct alias_list *aliases, const char *name, int student)
{
    const char *comma = strchr(name, ','), *space = strrchr(name, ' ');
    const char *split = comma ? comma : space;
    add_alias(aliases, name, strlen(name), student);
    if (split) {
        char *turned = buf_format("%s %.*s", split + 1, (int)(split - name), name);
        add_alias(aliases, turned, strlen(turned), student);
        free(turned);
    }
}

static bool holds_logins(const char *heading)
{
    static const char *const words[] = {"login", "user", "mail", "github", "idnumber"};
    char *key = alias_key(heading, strlen(heading));
    bool found = false;
    for (int i = 0; i < COUNT(words); i++)
        found |= strstr(key, words[i]) != NULL;
    free(key);
    return found;
}

static struct alias_list list_aliases(const struct roster *roster)
{
    struct alias_list aliases = {.roster = roster};
    const struct csv_row *header = &roster->table.rows[roster->header];
    for (int i = 0; i < roster->count; i++)
        add_names(&aliases, roster->students[i].name, i);
    for (int column = 0; column < header->count; column++) {
        bool wanted = holds_logins(csv_text(header, column));
        for (int i = 0; wanted && i < roster->count; i++) {
            const char *cell = csv_text(&roster->table.rows[roster->students[i].row], column);
            add_alias(&aliases, cell, strlen(cell), i);
            add_alias(&aliases, cell, strcspn(cell, "@"), i);
        }
    }
    return aliases;
}

static int find_alias(const struct alias_list *aliases, const char *text)
{
    char *key = alias_key(text, strlen(text));
    int found = NOBODY_MATCHES;
    for (int i = 0; *key && i < aliases->count; i++) {
        const struct student_alias *alias = &aliases->items[i];
        if (strcmp(alias->key, key) == 0)
            found =
                found == NOBODY_MATCHES || found == alias->student ? alias->student : SEVERAL_MATCH;
    }
    free(key);
    return found;
}

static bool has_alias(const struct alias_list *aliases, int student, const char *text)
{
    char *key = alias_key(text, strlen(text));
    bool found = false;
    for (int i = 0; i < aliases->count; i++)
        found |= aliases->items[i].student == student && strcmp(aliases->items[i].key, key) == 0;
    free(key);
    return found;
}

static int find_called(const struct alias_list *aliases, const char *text)
{
    int found = roster_find(aliases->roster, text);
    return found >= 0 ? found : find_alias(aliases, text);
}

static bool most_start_with(const struct cohort *cohort, const char *name, size_t length)
{
    int count = 0;
    for (int row = 0; row < cohort->count; row++)
        count += strncmp(cohort->students[row].name, name, length) == 0;
    return 2 * count > cohort->count;
}

// Clones are often called week4-LOGIN. The start must be the class's, or ann-2 would be student 2.
static int match_outer(const struct alias_list *aliases, const struct cohort *cohort,
                       const char *name)
{
    int found = find_called(aliases, name);
    for (const char *at = name; found == NOBODY_MATCHES && *at; at++)
        if (strchr("-_ ", *at) && most_start_with(cohort, name, (size_t)(at + 1 - name)))
            found = find_called(aliases, at + 1);
    return found;
}

// Whether a workspace in the folder is named for a student other than `owner`.
static bool holds_another(const struct alias_list *aliases, const struct cohort *cohort,
                          const char *folder, int owner)
{
    for (int row = 0; row < cohort->count; row++) {
        const char *path = cohort->students[row].name;
        if (!text_starts_with(path, folder) || path[strlen(folder)] != '/')
            continue;
        int found = find_called(aliases, paths_name(path));
        if (found != NOBODY_MATCHES && found != owner)
            return true;
    }
    return false;
}

// The student is the last part of lab-1/ann, and the first of ann/week4. In ann/2 it could be
// either.
static int match_folder(const struct alias_list *aliases, const struct cohort *cohort,
                        const char *path)
{
    char *folder = mem_substring(path, strcspn(path, "/"));
    int found = match_outer(aliases, cohort, folder);
    if (strchr(path, '/') &&
        (found == NOBODY_MATCHES || holds_another(aliases, cohort, folder, found))) {
        const char *last = paths_name(path);
        bool is_group = found == NOBODY_MATCHES || (find_alias(aliases, folder) == NOBODY_MATCHES &&
                                                    find_alias(aliases, last) != NOBODY_MATCHES);
        int inner = find_called(aliases, last);
        found = is_group || inner == found || inner == NOBODY_MATCHES ? inner : SEVERAL_MATCH;
    }
    free(folder);
    return found;
}

// A plain list's ids need not be the site's, and may be equal to them by chance, so names go first.
// A site's own list can disagree with its download if one column has been sorted alone.
static int match_upload(const struct alias_list *aliases, const struct student *student)
{
    int named = find_alias(aliases, student->name);
    int numbered = roster_find(aliases->roster, student->id);
    if (aliases->roster->site == SITE_NONE && named >= 0)
        return named;
    if (numbered < 0)
        return named >= 0 ? NAME_WITHOUT_ID : named;
    return named == NOBODY_MATCHES || has_alias(aliases, numbered, student->name)
               ? numbered
               : NAME_AND_ID_DIFFER;
}

// Two ids on a site are two people, even if they have one name.
static bool has_namesake(const struct cohort *cohort, const int *matches, int row)
{
    for (int other = 0; other < cohort->count; other++)
        if (other != row && cohort->students[other].site == cohort->students[row].site &&
            matches[other] == matches[row])
            return true;
    return false;
}

// For each submission, an index of the roster or why there is none. The caller frees it.
static int *match_all(const struct alias_list *aliases, const struct cohort *cohort)
{
    int *alone = mem_alloc((size_t)cohort->count, sizeof *alone);
    int *matches = mem_alloc((size_t)cohort->count, sizeof *matches);
    for (int row = 0; row < cohort->count; row++) {
        const struct student *student = &cohort->students[row];
        alone[row] = student->site == SITE_NONE ? match_folder(aliases, cohort, student->name)
                                                : match_upload(aliases, student);
    }
    for (int row = 0; row < cohort->count; row++) {
        const struct student *student = &cohort->students[row];
        bool unsure = student->site != SITE_NONE && alone[row] >= 0 &&
                      (alone[row] != roster_find(aliases->roster, student->id) ||
                       !has_alias(aliases, alone[row], student->name));
        matches[row] = unsure && has_namesake(cohort, alone, row) ? NAME_IS_SHARED : alone[row];
    }
    free(alone);
    return matches;
}

static const char *why_unmatched(int outcome)
{
    switch (outcome) {
    case SEVERAL_MATCH:
        return "matches more than one student on the roster";
    case NAME_AND_ID_DIFFER:
        return "has the id of one student on the roster, and the name of another";
    case NAME_WITHOUT_ID:
        return "has the name of a student on the roster, but not their id";
    case NAME_IS_SHARED:
        return "matches the same student on the roster as another submission does";
    default:
        return "matches nobody on the roster";
    }
}

static void note_other_name(struct student *row, const struct alias_list *aliases, int index,
                            const struct student *sent)
{
    const struct roster *roster = aliases->roster;
    if (sent->site != SITE_NONE && roster->site == SITE_NONE && *roster->students[index].name &&
        !has_alias(aliases, index, sent->name))
        submission_note_privately(row, "matched by id alone: the download's name is %s",
                                  sent->name);
}

// Moodle's status reads "Submitted for grading - 2 hours late". In another language it is quoted.
static void note_status(struct student *student, const struct roster *roster, int index)
{
    const struct csv_row *row = &roster->table.rows[roster->students[index].row];
    enum { COLUMNS_AFTER_ID = 6 };
    for (int i = 1; roster->site == SITE_MOODLE && i <= COLUMNS_AFTER_ID; i++) {
        const char *status = csv_text(row, roster->id_column + i), *more = strstr(status, " - ");
        if ((more && strpbrk(more, "0123456789")) || text_starts_with(status, "Draft (")) {
            student->late |= more && strstr(more, " late");
            submission_note(student, "the worksheet says '%.100s'", status);
            return;
        }
    }
}

// True if the submission may be that of a student who seems to have sent nothing.
static bool could_be_anyones(const struct roster *roster, const struct student *student)
{
    return student->site == SITE_NONE || student->site != roster->site ||
           text_starts_with(student->id, "anon_");
}

// Why a student with no submission should not get a 0, or NULL.
static const char *doubt_about(const struct roster *roster, int index, bool strays)
{
    const struct csv_row *row = &roster->table.rows[roster->students[index].row];
    const char *status = csv_text(row, csv_find(&roster->table.rows[roster->header], "Status"));
    if (roster->site == SITE_MOODLE && text_starts_with(status, "Submitted"))
        return "the worksheet says that work was submitted, but the download has none";
    return strays ? "nothing was found, unless it is a submission that matches nobody" : NULL;
}

static void note_absent(struct cohort *cohort, const struct roster *roster, bool strays)
{
    assert(cohort->count >= roster->count); // the roster's students come first
    for (int i = 0; i < roster->count; i++) {
        struct student *student = &cohort->students[i];
        student->absent = !student->sent_as;
        if (!student->absent) {
            note_status(student, roster, i);
            continue;
        }
        const char *doubt = doubt_about(roster, i, strays);
        student->incomplete = doubt != NULL;
        submission_note(student, "%s", doubt ? doubt : "nothing was handed in");
    }
}

static bool check_sites(const struct cohort *cohort, const struct roster *roster,
                        struct error *error)
{
    for (int row = 0; row < cohort->count && roster->site != SITE_NONE; row++) {
        enum course_site site = cohort->students[row].site;
        if (site != SITE_NONE && site != roster->site)
            return error_set(error, "the submissions are from %s, but the roster is from %s",
                             roster_site_name(site), roster_site_name(roster->site));
    }
    return true;
}

static void enrol_listed(struct cohort *cohort, const struct roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        const struct roster_entry *entry = &roster->students[i];
        cohort_enrol(cohort, *entry->name ? entry->name : entry->id)->id = mem_string(entry->id);
    }
}

bool matching_apply(struct cohort *cohort, const struct roster *roster, struct error *error)
{
    if (!check_sites(cohort, roster, error))
        return false;
    struct cohort found = *cohort;
    struct alias_list aliases = list_aliases(roster);
    cohort->students = NULL;
    cohort->count = 0;
    enrol_listed(cohort, roster);
    int *matches = match_all(&aliases, &found), matched = 0;
    bool doubtful = false;
    for (int i = 0; i < found.count; i++) {
        struct student *each = &found.students[i];
        int index = matches[i];
        struct student *row =
            index >= 0 ? &cohort->students[index] : cohort_enrol(cohort, each->name);
        if (index < 0) {
            row->id = each->id ? mem_string(each->id) : NULL;
            row->unlisted = true;
            doubtful |= index != NOBODY_MATCHES || could_be_anyones(roster, each);
            submission_note(row, "%s", why_unmatched(index));
        } else {
            note_other_name(row, &aliases, index, each);
        }
        matched += index >= 0;
        submission_merge(row, each);
    }
    note_absent(cohort, roster, doubtful || matched == 0);
    for (int row = 0; row < found.count; row++)
        submission_free(&found.students[row]);
    free(found.students);
    free(matches);
    for (int i = 0; i < aliases.count; i++)
        free(aliases.items[i].key);
    free(aliases.items);
    return true;
}
