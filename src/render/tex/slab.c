#include "render/tex/slab.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>

static int most(int a, int b)
{
    return a > b ? a : b;
}

void slab_free(struct slab *slab)
{
    free(slab->spots);
    free(slab->seams);
    *slab = (struct slab){0};
}

int slab_height(const struct slab *slab)
{
    return slab->above + 1 + slab->below;
}

static void add_spot(struct slab *slab, struct spot spot)
{
    *MEM_APPEND(slab->spots, slab->spot_count) = spot;
    slab->width = most(slab->width, spot.x + text_char_width(spot.glyph));
    slab->above = most(slab->above, -spot.y);
    slab->below = most(slab->below, spot.y);
}

void slab_put(struct slab *slab, int x, int y, const char *text, enum role role)
{
    struct spot *last = NULL;
    while (*text) {
        uint32_t code = text_next(&text);
        int width = text_char_width(code);
        if (width > 0) {
            add_spot(slab, (struct spot){.x = x, .y = y, .glyph = code, .role = role});
            last = &slab->spots[slab->spot_count - 1];
        } else if (last) {
            last->accent = code;
        }
        x += width;
    }
}

void slab_add_text(struct slab *slab, const char *text, enum role role)
{
    slab_put(slab, slab->width, 0, text, role);
}

void slab_add_seam(struct slab *slab, enum rank rank, int spaces, const char *sign)
{
    *MEM_APPEND(slab->seams, slab->seam_count) = (struct seam){
        .end = slab->width, .start = slab->width + spaces, .rank = rank, .sign = sign};
    slab->width += spaces;
}

void slab_place(struct slab *slab, int x, int y, struct slab part)
{
    for (int i = 0; i < part.spot_count; i++) {
        part.spots[i].x += x;
        part.spots[i].y += y;
        add_spot(slab, part.spots[i]);
    }
    slab->above = most(slab->above, part.above - y);
    slab->below = most(slab->below, part.below + y);
    slab_free(&part);
}

void slab_append(struct slab *slab, struct slab right)
{
    for (int i = 0; i < right.seam_count; i++) {
        right.seams[i].end += slab->width;
        right.seams[i].start += slab->width;
        *MEM_APPEND(slab->seams, slab->seam_count) = right.seams[i];
    }
    slab_place(slab, slab->width, 0, right);
}

void slab_add_row(struct slab *slab, int indent, struct slab row)
{
    slab_place(slab, indent, slab->spot_count ? slab->below + 1 + row.above : 0, row);
}

struct slab slab_slice(const struct slab *slab, int start, int end)
{
    struct slab slice = {0};
    for (int i = 0; i < slab->spot_count; i++) {
        struct spot spot = slab->spots[i];
        if (spot.x >= start && spot.x < end) {
            spot.x -= start;
            add_spot(&slice, spot);
        }
    }
    return slice;
}

static void put_rule(struct slab *slab, int start, int end, int y, const char *glyph)
{
    for (int x = start; x < end; x++)
        slab_put(slab, x, y, glyph, ROLE_PLAIN);
}

struct slab slab_stack(struct slab top, struct slab bottom, bool unicode)
{
    struct slab slab = {0};
    int width = most(top.width, bottom.width);
    if (width == 1)
        width = 3; // a bar of one cell would be a minus sign
    put_rule(&slab, 0, width, 0, unicode ? "─" : "-");
    slab_place(&slab, (width - top.width) / 2, -1 - top.below, top);
    slab_place(&slab, (width - bottom.width) / 2, 1 + bottom.above, bottom);
    return slab;
}

static void add_bracket(struct slab *slab, char bracket, int above, int below, bool unicode)
{
    static const struct {
        char bracket;
        const char *pieces[2][3]; // top, middle and bottom
    } tall[] = {
        {'(', {{"/", "|", "\\"}, {"╭", "│", "╰"}}}, {')', {{"\\", "|", "/"}, {"╮", "│", "╯"}}},
        {'[', {{"[", "[", "["}, {"┌", "│", "└"}}},  {']', {{"]", "]", "]"}, {"┐", "│", "┘"}}},
        {'{', {{"/", "{", "\\"}, {"╭", "┤", "╰"}}}, {'}', {{"\\", "}", "/"}, {"╮", "├", "╯"}}},
        {'|', {{"|", "|", "|"}, {"│", "│", "│"}}},
    };
    int x = slab->width;
    if (above == 0 || below == 0) { // a raised power alone is no reason to grow
        slab_add_text(slab, (char[]){bracket, '\0'}, ROLE_PLAIN);
        return;
    }
    for (int i = 0; i < COUNT(tall); i++)
        for (int y = -above; tall[i].bracket == bracket && y <= below; y++)
            slab_put(slab, x, y, tall[i].pieces[unicode][(y > -above) + (y == below)], ROLE_PLAIN);
}

struct slab slab_bracket(struct slab inside, char open, char close, bool unicode)
{
    struct slab slab = {0};
    int above = inside.above, below = inside.below;
    for (int i = 0; i < inside.seam_count; i++)
        inside.seams[i].depth++;
    add_bracket(&slab, open, above, below, unicode);
    slab_append(&slab, inside);
    add_bracket(&slab, close, above, below, unicode);
    return slab;
}

struct slab slab_radical(struct slab inside, bool unicode)
{
    struct slab slab = {0};
    int top = -inside.above - 1;
    slab_put(&slab, 0, inside.below, unicode ? "╲" : "\\", ROLE_PLAIN);
    for (int y = top + 1; y <= inside.below; y++)
        slab_put(&slab, 1, y, unicode ? "│" : "|", ROLE_PLAIN);
    if (unicode)
        slab_put(&slab, 1, top, "┌", ROLE_PLAIN);
    put_rule(&slab, 2, inside.width + 3, top, unicode ? "─" : "_");
    slab_place(&slab, 3, 0, inside);
    return slab;
}

struct grid slab_to_grid(struct slab slab)
{
    struct grid grid = grid_new(slab.width, slab_height(&slab));
    struct buf text = {0};
    for (int i = 0; i < slab.spot_count; i++) {
        const struct spot *spot = &slab.spots[i];
        buf_clear(&text);
        buf_add_char(&text, spot->glyph);
        if (spot->accent)
            buf_add_char(&text, spot->accent);
        grid_text(grid, spot->x, spot->y + slab.above, text.data, spot->role);
    }
    buf_free(&text);
    slab_free(&slab);
    return grid;
}
