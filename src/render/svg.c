#include "render/svg.h"

#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const double OVERRUN = 20;     // px past the edge, where a line is cut
static const double FAR = 1e5;        // px
static const double LEAST_MOVE = 0.3; // px; points closer together than this are thinned

void svg_begin(const struct svg *svg, const char *description)
{
    buf_addf(
        svg->out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%.0f\" height=\"%.0f\" "
        "viewBox=\"0 0 %.0f %.0f\" font-family=\"Helvetica, Arial, sans-serif\" "
        "font-size=\"%d\" stroke-linejoin=\"round\">\n<title>",
        svg->size.x, svg->size.y, svg->size.x, svg->size.y, SVG_FONT);
    quote_add_markup(svg->out, description);
    buf_add(svg->out, "</title>\n");
    svg_box(svg, (vec2){0, 0}, svg->size, svg_colour(svg, ROLE_PLAIN, 0));
}

struct svg svg_window(const struct svg *svg, vec2 corner, vec2 size)
{
    buf_addf(svg->out, "<svg x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\">\n", corner.x,
             corner.y, size.x, size.y);
    return (struct svg){svg->out, svg->palette, size};
}

void svg_end(const struct svg *svg)
{
    buf_add(svg->out, "</svg>\n");
}

// xterm's colours from 16 on are a cube, with six levels each of red, green and blue.
static int level_of(const struct svg *svg, enum role role, int place)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    enum hue hue = role == ROLE_GOOD  ? HUE_GREEN
                   : role == ROLE_BAD ? HUE_RED
                                      : palette_colour(svg->palette, role).hue;
    if (hue == HUE_TEXT)
        return role == ROLE_FRAME ? 110 : 32;
    return levels[((int)hue - 16) / place % 6];
}

struct svg_colour svg_colour(const struct svg *svg, enum role role, double strength)
{
    struct svg_colour colour;
    unsigned rgb = 0;
    for (int place = 36; place > 0; place /= 6)
        rgb = rgb << 8 | (unsigned)lround(255 - (255 - level_of(svg, role, place)) * strength);
    snprintf(colour.text, sizeof colour.text, "#%06x", rgb & 0xFFFFFF);
    return colour;
}

void svg_add_stroke(const struct svg *svg, struct svg_stroke stroke)
{
    buf_addf(svg->out, " stroke=\"%s\" stroke-width=\"%.3g\"", svg_colour(svg, stroke.role, 1).text,
             stroke.width);
    if (stroke.dashes)
        buf_addf(svg->out, " stroke-dasharray=\"%s\"", stroke.dashes);
    // Round ends would close the gaps between dashes, but they are what makes a dot.
    if (!stroke.dashes || text_starts_with(stroke.dashes, "0"))
        buf_add(svg->out, " stroke-linecap=\"round\"");
}

bool svg_is_near(const struct svg *svg, vec2 point)
{
    return fabs(point.x) < FAR + svg->size.x && fabs(point.y) < FAR + svg->size.y;
}

// Moves `end` along the line to `other` until its x is within the bounds. The result is worked out
// from the nearer point, since the further may be so large that its rounding spans the picture.
static void pull_in(vec2 *end, vec2 other, double high)
{
    double x = fmax(-OVERRUN, fmin(end->x, high + OVERRUN));
    vec2 near = fabs(other.x - x) < fabs(end->x - x) ? other : *end;
    if (x != end->x)
        *end = (vec2){x, near.y + (x - near.x) * ((end->y - other.y) / (end->x - other.x))};
}

// Cuts a segment to the window, first in x and then in y. False if nothing is left.
static bool cut(vec2 *from, vec2 *to, vec2 size)
{
    for (int axis = 0; axis < 2; axis++) {
        double high = axis ? size.y : size.x;
        if (!isfinite(from->x + from->y + to->x + to->y) || fmax(from->x, to->x) < -OVERRUN ||
            fmin(from->x, to->x) > high + OVERRUN)
            return false;
        pull_in(from, *to, high);
        pull_in(to, *from, high);
        *from = (vec2){from->y, from->x};
        *to = (vec2){to->y, to->x};
    }
    return true;
}

void svg_path(const struct svg *svg, const vec2 *points, int count, struct svg_stroke stroke)
{
    struct buf path = {0};
    vec2 reached = {NAN, NAN}, written = reached;
    for (int i = 1; i < count; i++) {
        vec2 from = points[i - 1], to = points[i];
        if (!cut(&from, &to, svg->size) || !svg_is_near(svg, from) || !svg_is_near(svg, to))
            continue;
        bool joined = from.x == reached.x && from.y == reached.y;
        reached = to;
        if (!joined)
            buf_addf(&path, "M%.1f %.1f", from.x, from.y);
        else if (i + 1 < count && vec2_length(vec2_sub(to, written)) < LEAST_MOVE)
            continue;
        buf_addf(&path, "L%.1f %.1f", to.x, to.y);
        written = to;
    }
    if (path.length > 0) {
        buf_addf(svg->out, "<path d=\"%s\" fill=\"none\"", path.data);
        svg_add_stroke(svg, stroke);
        buf_add(svg->out, "/>\n");
    }
    buf_free(&path);
}

void svg_line(const struct svg *svg, vec2 from, vec2 to, struct svg_stroke stroke)
{
    svg_path(svg, (vec2[]){from, to}, 2, stroke);
}

void svg_head(const struct svg *svg, vec2 tip, vec2 way, double length, enum role role)
{
    vec2 back = vec2_scale(way, -length / vec2_length(way)),
         side = vec2_scale(vec2_left(back), 0.4);
    if (svg_is_near(svg, tip) && svg_is_near(svg, back))
        buf_addf(svg->out, "<path d=\"M%.1f %.1fl%.1f %.1fl%.1f %.1fz\" fill=\"%s\"/>\n", tip.x,
                 tip.y, back.x + side.x, back.y + side.y, -2 * side.x, -2 * side.y,
                 svg_colour(svg, role, 1).text);
}

void svg_box(const struct svg *svg, vec2 corner, vec2 other, struct svg_colour fill)
{
    vec2 low = {fmax(fmin(corner.x, other.x), 0), fmax(fmin(corner.y, other.y), 0)};
    vec2 high = {fmin(fmax(corner.x, other.x), svg->size.x),
                 fmin(fmax(corner.y, other.y), svg->size.y)};
    if (low.x < high.x && low.y < high.y)
        buf_addf(svg->out,
                 "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>\n",
                 low.x, low.y, high.x - low.x, high.y - low.y, fill.text);
}

void svg_hatch(const struct svg *svg, vec2 low, vec2 high, enum role role)
{
    enum { HATCH_SPACING = 7 }; // px
    if (!(low.x < high.x && low.y < high.y) || !svg_is_near(svg, low) || !svg_is_near(svg, high))
        return;
    struct svg window = svg_window(svg, low, vec2_sub(high, low));
    double height = window.size.y;
    for (int x = 0; x < window.size.x + height; x += HATCH_SPACING)
        svg_line(&window, (vec2){x, 0}, (vec2){x - height, height},
                 (struct svg_stroke){role, 0.8, NULL});
    svg_end(&window);
}

double svg_text_width(const char *text)
{
    double width = 0;
    for (uint32_t c = text_next(&text); c; c = text_next(&text))
        width += c < 128 && strchr(" .,:;()ijlftr_", (int)c) ? 0.35 : 0.62 * text_char_width(c);
    return width * SVG_FONT;
}

// The "_" of "F_s", and not that of "air_drag" or "n_water"; or NULL.
static const char *find_subscript(const char *text)
{
    int letters = 0;
    for (uint32_t c = text_next(&text); c; c = text_next(&text)) {
        int length = 0;
        while (isalnum((unsigned char)text[length]))
            length++;
        if (c == '_' && letters == 1 && length > 0 && length <= 3)
            return text - 1;
        letters = c > 127 || c == '_' || isalnum((int)c) ? letters + 1 : 0;
    }
    return NULL;
}

static void add_part(struct buf *out, const char *before, const char *text, size_t length)
{
    char *part = mem_substring(text, length);
    buf_add(out, before);
    quote_add_markup(out, part);
    free(part);
}

static void add_words(struct buf *out, const char *text)
{
    const char *level = "<tspan>";
    for (const char *mark = find_subscript(text); mark; mark = find_subscript(text)) {
        add_part(out, level, text, (size_t)(mark - text));
        for (text = ++mark; isalnum((unsigned char)*text);)
            text++;
        add_part(out, "</tspan><tspan dy=\"3\" font-size=\"80%\">", mark, (size_t)(text - mark));
        level = "</tspan><tspan dy=\"-3\">";
    }
    add_part(out, level, text, strlen(text));
    buf_add(out, "</tspan>");
}

void svg_text(const struct svg *svg, vec2 at, const char *text, struct svg_font font)
{
    static const char *const anchors[] = {"end", "middle", "start"};
    double size = font.size > 0 ? font.size : SVG_FONT;
    double width = svg_text_width(text) * size / SVG_FONT;
    if (!svg_is_near(svg, at) || !*text)
        return;
    if (font.backed)
        buf_addf(
            svg->out,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"3\" fill=\"#fff\" "
            "fill-opacity=\".8\"/>\n",
            at.x + (font.side - 1) * width / 2 - 1, at.y - 0.55 * size, width + 2, 1.1 * size);
    buf_addf(svg->out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\" fill=\"%s\"", at.x,
             at.y + 0.35 * size, anchors[font.side + 1], svg_colour(svg, font.role, 1).text);
    if (font.size > 0)
        buf_addf(svg->out, " font-size=\"%g\"", size);
    buf_add(svg->out, strstr(text, "  ") ? " xml:space=\"preserve\">" : ">");
    add_words(svg->out, text);
    buf_add(svg->out, "</text>\n");
}
