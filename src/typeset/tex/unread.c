#include "typeset/tex/unread.h"

#include "base/text.h"

#include <string.h>

static void add_printable(struct buf *out, const char *text, bool unicode)
{
    struct buf safe = {0};
    text_add_safe(&safe, text + strspn(text, " "));
    if (unicode)
        buf_add(out, buf_text(&safe));
    else
        text_add_ascii(out, buf_text(&safe));
    buf_free(&safe);
}

// Where the row that starts at `text` ends: at a space, unless one word fills it.
static const char *end_of_row(const char *text, int width)
{
    const char *at = text, *space = NULL;
    for (int used = 0; *at;) {
        const char *before = at;
        space = *at == ' ' ? at : space;
        used += text_char_width(text_next(&at));
        if (used > width && before > text)
            return space ? space : before;
    }
    return at;
}

static void add_wrapped(struct tex_box *box, const char *source, enum role role, bool unicode,
                        int width)
{
    struct buf text = {0}, row = {0};
    add_printable(&text, source, unicode);
    for (const char *at = buf_text(&text); *at; at += strspn(at, " ")) {
        const char *end = end_of_row(at, width);
        buf_clear(&row);
        buf_add_bytes(&row, at, (size_t)(end - at));
        tex_box_put(box, 0, box->spot_count ? box->below + 1 : 0, buf_text(&row), role);
        at = end;
    }
    buf_free(&text);
    buf_free(&row);
}

struct tex_box unread_draw(const struct tex *tex, bool unicode, int width)
{
    struct tex_box box = {0};
    struct buf warning = {0};
    buf_addf(&warning, "(Warning: %s)", tex->fault);
    add_wrapped(&box, tex->unread, ROLE_PLAIN, unicode, width);
    add_wrapped(&box, warning.data, ROLE_BAD, unicode, width);
    buf_free(&warning);
    return box;
}

void unread_add_linear(struct buf *out, const struct tex *tex, bool unicode)
{
    add_printable(out, tex->unread, unicode);
    buf_add(out, text_ends_with(tex->unread, " ") ? "(Warning: " : " (Warning: ");
    add_printable(out, tex->fault, unicode);
    buf_add(out, ")");
}
