#include "typeset/prose.h"

#include "base/mem.h"
#include "base/text.h"
#include "typeset/tex/tex.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_UNBROKEN = 22 }; // cells of inline TeX or code that stay on one line

struct letter {
    uint32_t code;
    enum role role;
    bool glued; // a space that may not end a line
};

struct letters {
    struct letter *all;
    int count;
    bool unicode;
    const struct symbol_roles *roles;
};

static void add(struct letters *letters, const char *text, enum role role, bool whole)
{
    struct buf folded = {0};
    if (!letters->unicode) {
        text_add_ascii(&folded, text);
        text = buf_text(&folded);
    }
    bool glued = whole && text_width(text) <= LONGEST_UNBROKEN;
    while (*text) {
        uint32_t code = text_next(&text);
        *MEM_APPEND(letters->all, letters->count) =
            (struct letter){text_is_control(code) ? '?' : code, role, glued};
    }
    buf_free(&folded);
}

static void add_maths(struct letters *letters, const char *source, enum role role)
{
    struct tex *tex = tex_read(source);
    struct buf linear = {0};
    tex_add_linear(&linear, tex, NULL, letters->unicode);
    if (letters->roles) {
        char *symbol = tex_symbol(source);
        role = symbol_roles_find(letters->roles, symbol, role);
        free(symbol);
    }
    add(letters, buf_text(&linear), role, true);
    buf_free(&linear);
    tex_free(tex);
}

// A terminal cannot follow a link, so its address is given, unless its words are that already.
static void add_address(struct letters *letters, const struct markdown *link, enum role role)
{
    const char *address = link->text + (text_starts_with(link->text, "mailto:") ? 7 : 0);
    const char *words = link->count == 1 ? link->children->text : NULL;
    if (!*address || *address == '#' || (words && strcmp(words, address) == 0))
        return;
    add(letters, " (", role, false);
    add(letters, address, ROLE_KEY, false);
    add(letters, ")", role, false);
}

static void add_span(struct letters *letters, const struct markdown *span, enum role role)
{
    if (span->kind == MARKDOWN_TEXT)
        add(letters, span->text, role, false);
    else if (span->kind == MARKDOWN_CODE)
        add(letters, span->text, ROLE_KEY, true);
    else if (span->kind == MARKDOWN_MATHS)
        add_maths(letters, span->text, role);
    else if (span->kind == MARKDOWN_BREAK)
        *MEM_APPEND(letters->all, letters->count) = (struct letter){'\n', role, false};
    else if (span->kind == MARKDOWN_IMAGE)
        add(letters, span->count ? "[Image: " : "[Image", role, false);
    else if (span->kind == MARKDOWN_STRONG)
        role = ROLE_STRONG;
    else if (span->kind == MARKDOWN_EMPHASIS && role == ROLE_PLAIN)
        role = ROLE_EMPHASIS;
    for (int i = 0; i < span->count; i++)
        add_span(letters, &span->children[i], role);
    if (span->kind == MARKDOWN_IMAGE)
        add(letters, "]", role, false);
    else if (span->kind == MARKDOWN_LINK)
        add_address(letters, span, role);
}

static struct letters spell(struct prose prose, bool unicode)
{
    struct letters letters = {.unicode = unicode, .roles = prose.roles};
    if (prose.spans) {
        add_span(&letters, prose.spans, prose.role);
    } else if (prose.literal) {
        add(&letters, prose.text, prose.role, false);
    } else {
        struct markdown spans = markdown_read_spans(prose.text);
        add_span(&letters, &spans, prose.role);
        markdown_free(&spans);
    }
    return letters;
}

// A lone letter after a number, as in "1.5 s", stays with it.
static bool starts_unit(const struct letters *letters, const struct letter *letter)
{
    bool after_digit =
        letter - letters->all >= 2 && letter[-2].code >= '0' && letter[-2].code <= '9';
    bool alone = letter + 1 == letters->all + letters->count || letter[1].code < 'A';
    return after_digit && alone;
}

// Chinese and Japanese have no spaces: a line may end at any wide character, but not before a stop.
static bool may_break_before(const struct letters *letters, const struct letter *letter)
{
    if (letter[-1].code == ' ')
        return !letter[-1].glued && letter->code != ' ' && !starts_unit(letters, letter);
    bool stop = letter->code == 0x3001 || letter->code == 0x3002 || letter->code == 0xFF0C;
    return text_char_width(letter->code) == 2 && !stop;
}

static int line_end(const struct letters *letters, int start, int width)
{
    int used = 0, best = start;
    for (int i = start; i < letters->count; i++) {
        if (letters->all[i].code == '\n')
            return i + 1;
        if (i > start && may_break_before(letters, &letters->all[i]))
            best = i;
        used += text_char_width(letters->all[i].code);
        if (used > width && i > start && letters->all[i].code != ' ')
            return best > start ? best : i;
    }
    return letters->count;
}

static void draw_line(struct grid grid, int x, int y, const struct letter *from,
                      const struct letter *to)
{
    struct buf run = {0};
    for (const struct letter *letter = from; letter < to; letter++) {
        buf_add_char(&run, letter->code == '\n' ? ' ' : letter->code);
        if (letter + 1 == to || letter[1].role != letter->role) {
            x = grid_text(grid, x, y, run.data, letter->role);
            buf_clear(&run);
        }
    }
    buf_free(&run);
}

struct grid prose_typeset(struct prose prose, int width, bool unicode)
{
    struct letters letters = spell(prose, unicode);
    int indent = prose.label ? text_width(prose.label) : 0, rows = 0;
    for (int start = 0; start < letters.count; rows++)
        start = line_end(&letters, start, width - indent);
    struct grid grid = grid_new(width, rows > 0 ? rows : 1);
    if (prose.label)
        grid_text(grid, 0, 0, prose.label, prose.label_role);
    for (int start = 0, y = 0; y < rows; y++) {
        int end = line_end(&letters, start, width - indent);
        draw_line(grid, indent, y, letters.all + start, letters.all + end);
        start = end;
    }
    free(letters.all);
    return grid;
}

void prose_add_linear(struct buf *out, struct prose prose, bool unicode)
{
    struct letters letters = spell(prose, unicode);
    buf_add(out, prose.label ? prose.label : "");
    for (int i = 0; i < letters.count; i++)
        buf_add_char(out, letters.all[i].code);
    free(letters.all);
}
