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

static void add_span(struct letters *letters, const char *start, const char *end, enum role role)
{
    char *inside = mem_substring(start + 1, (size_t)(end - start - 1));
    struct error error;
    struct tex *tex = *start == '$' ? tex_parse(inside, &error) : NULL;
    struct buf linear = {0};
    if (tex)
        tex_add_linear(&linear, tex, NULL, letters->unicode);
    if (tex && letters->roles) {
        char *symbol = tex_symbol(inside);
        role = symbol_roles_find(letters->roles, symbol, role);
        free(symbol);
    }
    add(letters, tex ? buf_text(&linear) : inside, *start == '$' ? role : ROLE_KEY, true);
    buf_free(&linear);
    tex_free(tex);
    free(inside);
}

const char *prose_span_end(const char *text)
{
    const char *end = *text && strchr("`$", *text) ? strchr(text + 1, *text) : NULL;
    bool price = end && *end == '$' && strchr(" -", end[-1]) && end[1] >= '0' && end[1] <= '9';
    return price ? NULL : end;
}

static void add_marked(struct letters *letters, const char *text, enum role role)
{
    bool bold = false;
    while (*text) {
        const char *end = prose_span_end(text);
        if (end) {
            add_span(letters, text, end, bold ? ROLE_STRONG : role);
            text = end + 1;
        } else if (text_starts_with(text, "**")) {
            bold = !bold;
            text += 2;
        } else {
            text += text[0] == '\\' && text[1] && strchr("`$*", text[1]);
            size_t length = 1 + strcspn(text + 1, "`$*\\");
            char *run = mem_substring(text, length);
            add(letters, run, bold ? ROLE_STRONG : role, false);
            free(run);
            text += length;
        }
    }
}

static struct letters spell(struct prose prose, bool unicode)
{
    struct letters letters = {.unicode = unicode, .roles = prose.roles};
    if (prose.literal)
        add(&letters, prose.text, prose.role, false);
    else
        add_marked(&letters, prose.text, prose.role);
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
        buf_add_char(&run, letter->code);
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
