// A lesson's own words as HTML. They are only ever text: a link's address is printed, not followed.
#include "base/quote.h"
#include "handout/step.h"

#include <string.h>

// TeX that cannot be read is shown as it was written.
static void add_maths(struct buf *out, const char *source)
{
    struct error error;
    struct tex *tex = tex_parse(source, &error);
    if (tex) {
        tex_add_mathml(out, tex, NULL, false);
    } else {
        buf_add(out, "<code>");
        quote_add_markup(out, source);
        buf_add(out, "</code>");
    }
    tex_free(tex);
}

static void add_span(struct wording *wording, const struct markdown *span);

static void add_spans(struct wording *wording, const struct markdown *parent)
{
    for (int i = 0; i < parent->count; i++)
        add_span(wording, &parent->children[i]);
}

static bool is_its_own_address(const struct markdown *link)
{
    return !*link->text || (link->count == 1 && link->children->kind == MARKDOWN_TEXT &&
                            strcmp(link->children->text, link->text) == 0);
}

static void add_span(struct wording *wording, const struct markdown *span)
{
    struct buf html = {0};
    bool strong = span->kind == MARKDOWN_STRONG;
    switch (span->kind) {
    case MARKDOWN_CODE:
        wording_add_code(wording, span->text);
        break;
    case MARKDOWN_MATHS:
    case MARKDOWN_EQUATION:
        add_maths(&html, span->text);
        break;
    case MARKDOWN_EMPHASIS:
    case MARKDOWN_STRONG:
        wording_add_tag(wording, strong ? "<strong>" : "<em>");
        add_spans(wording, span);
        wording_add_tag(wording, strong ? "</strong>" : "</em>");
        break;
    case MARKDOWN_LINK:
        add_spans(wording, span);
        if (is_its_own_address(span))
            break;
        buf_add(&html, " (");
        quote_add_markup(&html, span->text);
        buf_add(&html, ")");
        break;
    case MARKDOWN_IMAGE:
        wording_add_text(wording, "[image: ");
        add_spans(wording, span);
        wording_add_text(wording, "]");
        break;
    case MARKDOWN_BREAK:
        wording_add_tag(wording, "<br>");
        wording_add_text(wording, " ");
        break;
    default:
        wording_add_text(wording, span->text ? span->text : "");
    }
    if (html.length > 0)
        wording_add_whole(wording, html.data);
    buf_free(&html);
}

void html_add_spans(struct html_step *step, const struct markdown *parent)
{
    struct wording wording = {
        .step = step->tutor->step,
        .number = parent == &step->tutor->lesson->summary ? 0 : step->tutor->index + 1,
        .changes = step->changes};
    add_spans(&wording, parent);
    int swept = wording_finish(&wording, step->out);
    if (step->swept == NONE)
        step->swept = swept;
}

void html_add_prose(struct html_step *step, const char *prose)
{
    struct markdown spans = markdown_read_spans(prose);
    html_add_spans(step, &spans);
    markdown_free(&spans);
}

// In cells: the columns and rows that the equation takes when it has all the room it wants.
static vec2 measure(const struct tex *equation, const struct tex_symbols *symbols)
{
    struct grid grid = tex_typeset(equation, symbols, (struct tex_style){true, 200});
    int width = 0, height = grid.height;
    for (int y = 0; y < height; y++)
        for (int x = width; x < grid.width; x++)
            width = grid_at(grid, x, y)->glyph == ' ' ? width : x + 1;
    grid_free(&grid);
    return (vec2){width, height};
}

// A browser never breaks an equation, so a long one is set smaller to stand beside the figure.
// Working that cells put on the same line has a row of its own in MathML.
static int percent_size(const struct tex *equation, const struct tex_symbols *symbols)
{
    const double room = 42, left_side = 4, least = 0.7; // the first two in cells
    vec2 bare = measure(equation, NULL), worked = measure(equation, symbols);
    double working = worked.y < 2 * bare.y ? worked.x - bare.x + left_side : worked.x;
    return (int)(100 * fmax(least, room / fmax(room, fmax(bare.x, working))));
}

void html_add_equation(struct buf *out, const struct tex *equation, struct live *live)
{
    struct tex_symbols symbols = live_symbols(live);
    buf_addf(out, "<div class=\"equation\" style=\"font-size: %d%%\">",
             percent_size(equation, &symbols));
    tex_add_mathml(out, equation, &symbols, true);
    buf_add(out, "</div>\n");
}

static void add_equation(struct buf *out, const struct markdown *block, struct live *live)
{
    if (live) {
        html_add_equation(out, markdown_equation(block), live);
        return;
    }
    buf_add(out, "<div class=\"equation\">");
    tex_add_mathml(out, markdown_equation(block), NULL, true);
    buf_add(out, "</div>\n");
}

// With any attributes.
static void add_opening_tag(struct buf *out, const struct markdown *block, bool header)
{
    static const char *const tags[] = {
        [MARKDOWN_QUOTE] = "blockquote", [MARKDOWN_LIST] = "ul",       [MARKDOWN_ITEM] = "li",
        [MARKDOWN_TABLE] = "table",      [MARKDOWN_ROW] = "tr",        [MARKDOWN_PARAGRAPH] = "p",
        [MARKDOWN_HEADING] = "h3",       [MARKDOWN_CODE_BLOCK] = "pre"};
    static const char *const aligns[] = {"left", "center", "right"};
    if (block->kind == MARKDOWN_LIST && block->delimiter)
        buf_addf(out, "ol start=\"%d\"", block->start);
    else if (block->kind == MARKDOWN_CELL)
        buf_addf(out, "%s style=\"text-align: %s\"", header ? "th" : "td", aligns[block->align]);
    else
        buf_add(out, tags[block->kind]);
}

// A block that was all about keys is left out, but a table keeps its shape.
static void add_block(struct html_step *step, const struct markdown *block, struct live *live,
                      bool header)
{
    struct buf *out = step->out, inside = {0}, tag = {0};
    enum markdown_kind kind = block->kind;
    if (!live && html_add_diagram(step, block))
        return;
    if (kind == MARKDOWN_EQUATION || kind == MARKDOWN_RULE) {
        if (kind == MARKDOWN_RULE)
            buf_add(out, "<hr>\n");
        else
            add_equation(out, block, live);
        return;
    }
    step->out = &inside;
    if (kind == MARKDOWN_CODE_BLOCK)
        quote_add_markup(&inside, block->text);
    else if (kind == MARKDOWN_PARAGRAPH || kind == MARKDOWN_HEADING || kind == MARKDOWN_CELL)
        html_add_spans(step, block);
    else
        for (int i = 0; i < block->count; i++)
            add_block(step, &block->children[i], live, kind == MARKDOWN_TABLE ? i == 0 : header);
    step->out = out;
    add_opening_tag(&tag, block, header);
    if (inside.length > 0 || kind == MARKDOWN_CELL)
        buf_addf(out, "<%s>%s</%.*s>\n", tag.data, buf_text(&inside), (int)strcspn(tag.data, " "),
                 tag.data);
    buf_free(&inside);
    buf_free(&tag);
}

void html_add_blocks(struct html_step *step, const struct markdown *text, struct live *live)
{
    for (int i = 0; i < text->count; i++)
        add_block(step, &text->children[i], live, false);
}
