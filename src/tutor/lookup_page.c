// What was looked up, as a page.
#include "base/file.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/meanings.h"
#include "tutor/lookup.h"
#include "tutor/words.h"

#include <stdlib.h>
#include <string.h>

void lookup_add_entry(struct page *page, const struct lookup_entry *entry, const char *label)
{
    const struct lesson *lesson = entry->lesson;
    const char *title = lesson->steps[entry->step].title;
    struct buf term = {0};
    if (entry->term)
        prose_add_linear(&term, (struct prose){.text = entry->term}, true);
    struct passage *heading =
        entry->term ? page_add(page, label, "%s (%s %d: %s)", buf_text(&term), lesson->name,
                               entry->step + 1, title)
                    : page_add(page, label, "%s %d: %s", lesson->name, entry->step + 1, title);
    heading->literal = true;
    heading->role = ROLE_STRONG;
    heading->label_role = ROLE_KEY;
    char *margin = buf_format("%*s", text_width(label) + 2, "");
    page_add(page, margin, "%s", entry->text)->follows = true;
    free(margin);
    buf_free(&term);
}

static char *spelling(const char *symbol, bool unicode)
{
    struct buf text = {0};
    char *marked = buf_format("$%s$", symbol);
    prose_add_linear(&text, (struct prose){.text = marked}, unicode);
    free(marked);
    return buf_take(&text);
}

// "c = 1 N m s"; with no value, "v (m/s)".
static char *reading(const char *symbol, const char *unit, const struct tex_symbols *values,
                     bool unicode)
{
    struct buf text = {0};
    struct tex_value found = {.value = NAN};
    bool known = values->look_up(values->context, symbol, &found) && isfinite(found.value);
    char *name = spelling(symbol, unicode);
    buf_add(&text, name);
    free(name);
    if (known)
        buf_addf(&text, " = %s", number_short(fabs(found.value) < 1e-9 ? 0 : found.value).text);
    buf_add(&text, !*unit ? "" : known ? " " : " in ");
    tex_add_unit(&text, unit, unicode);
    return buf_take(&text);
}

// A scene's description reads on from the name, as in "shoulder spin, of the upper arm".
static struct passage *add_meaning(struct page *page, const char *label,
                                   struct symbol_meaning meaning)
{
    if (!meaning.quantity)
        return page_add(page, label, "%s", meaning.about ? meaning.about : "");
    struct passage *row = page_add(page, label, "%s%s%s", words_name(meaning.quantity).text,
                                   *meaning.quantity->about ? ", " : "", meaning.quantity->about);
    row->literal = true;
    return row;
}

// The labels are as wide as the widest.
static void align(struct page *page)
{
    int width = 0;
    for (int i = 0; i < page->count; i++)
        if (text_width(page->passages[i].label) > width)
            width = text_width(page->passages[i].label);
    for (struct passage *row = page->passages; row && row < page->passages + page->count; row++) {
        char *label = buf_format("%s%*s", row->label, width + 2 - text_width(row->label), "");
        free(row->label);
        row->label = label;
    }
}

struct page lookup_symbols(const struct tutor *tutor, double time, bool unicode, bool aligned)
{
    struct page page = {.news = NONE};
    struct live live = tutor_live(tutor, time);
    struct tex_symbols values = live_symbols(&live);
    char **symbols = meanings_symbols(tutor->step);
    for (char **symbol = symbols; *symbol; symbol++) {
        struct symbol_meaning meaning = meanings_find(tutor->lesson, tutor->step, *symbol);
        char *value = reading(*symbol, meaning.unit, &values, unicode);
        char *label = buf_format("%s%s", value, aligned || !meaning.about ? "" : ": ");
        struct passage *row = add_meaning(&page, label, meaning);
        row->label_role = symbol_roles_find(live.roles, *symbol, ROLE_STRONG);
        row->follows = true;
        free(label);
        free(value);
    }
    file_list_free(symbols);
    if (aligned)
        align(&page);
    if (page.count == 0)
        page_add(&page, NULL, "This step has no symbols.");
    return page;
}
