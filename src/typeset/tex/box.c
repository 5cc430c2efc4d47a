#include "typeset/tex/box.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int most(int a, int b)
{
    return a > b ? a : b;
}

struct tex_box tex_box_of(const char *text)
{
    struct tex_box box = {0};
    tex_box_add_text(&box, text, ROLE_PLAIN);
    return box;
}

void tex_box_free(struct tex_box *box)
{
    free(box->spots);
    free(box->seams);
    *box = (struct tex_box){0};
}

int tex_box_height(const struct tex_box *box)
{
    return box->above + 1 + box->below;
}

int tex_box_relation_column(const struct tex_box *box)
{
    for (int i = 0; i < box->seam_count; i++)
        if (box->seams[i].rank == RANK_RELATION && box->seams[i].depth == 0)
            return box->seams[i].start;
    return 0;
}

static void add_spot(struct tex_box *box, struct spot spot)
{
    *MEM_APPEND(box->spots, box->spot_count) = spot;
    box->width = most(box->width, spot.x + text_char_width(spot.glyph));
    box->above = most(box->above, -spot.y);
    box->below = most(box->below, spot.y);
}

void tex_box_put(struct tex_box *box, int x, int y, const char *text, enum role role)
{
    struct spot *last = NULL;
    while (*text) {
        uint32_t code = text_next(&text);
        int width = text_char_width(code);
        if (width > 0) {
            add_spot(box, (struct spot){.x = x, .y = y, .glyph = code, .role = role});
            last = &box->spots[box->spot_count - 1];
        } else if (last) {
            last->marks[last->marks[0] != 0] = code;
        }
        x += width;
    }
}

void tex_box_add_text(struct tex_box *box, const char *text, enum role role)
{
    tex_box_put(box, box->width, 0, text, role);
}

void tex_box_add_seam(struct tex_box *box, enum rank rank, int spaces, const char *sign)
{
    *MEM_APPEND(box->seams, box->seam_count) =
        (struct seam){.end = box->width, .start = box->width + spaces, .rank = rank, .sign = sign};
    box->width += spaces;
}

void tex_box_place(struct tex_box *box, int x, int y, struct tex_box part)
{
    for (int i = 0; i < part.spot_count; i++) {
        part.spots[i].x += x;
        part.spots[i].y += y;
        add_spot(box, part.spots[i]);
    }
    box->above = most(box->above, part.above - y);
    box->below = most(box->below, part.below + y);
    tex_box_free(&part);
}

void tex_box_append(struct tex_box *box, struct tex_box right)
{
    for (int i = 0; i < right.seam_count; i++) {
        right.seams[i].end += box->width;
        right.seams[i].start += box->width;
        *MEM_APPEND(box->seams, box->seam_count) = right.seams[i];
    }
    int end = box->width + right.width;
    tex_box_place(box, box->width, 0, right);
    box->width = end;
}

void tex_box_add_row(struct tex_box *box, int indent, struct tex_box row)
{
    tex_box_place(box, indent, box->spot_count ? box->below + 1 + row.above : 0, row);
}

struct tex_box tex_box_slice(const struct tex_box *box, int start, int end)
{
    struct tex_box slice = {0};
    for (int i = 0; i < box->spot_count; i++) {
        struct spot spot = box->spots[i];
        if (spot.x >= start && spot.x < end) {
            spot.x -= start;
            add_spot(&slice, spot);
        }
    }
    return slice;
}

static void put_rule(struct tex_box *box, int start, int end, int y, const char *glyph)
{
    for (int x = start; x < end; x++)
        tex_box_put(box, x, y, glyph, ROLE_PLAIN);
}

struct tex_box tex_box_stack(struct tex_box top, struct tex_box bottom, bool unicode)
{
    struct tex_box box = {0};
    int width = most(top.width, bottom.width);
    if (width == 1)
        width = 3; // a bar of one cell would be a minus sign
    put_rule(&box, 0, width, 0, unicode ? "─" : "-");
    tex_box_place(&box, (width - top.width) / 2, -1 - top.below, top);
    tex_box_place(&box, (width - bottom.width) / 2, 1 + bottom.above, bottom);
    return box;
}

static void add_bracket(struct tex_box *box, const char *bracket, int above, int below,
                        bool unicode)
{
    static const struct {
        const char *bracket;
        const char *pieces[2][3]; // top, middle and bottom
    } tall[] = {
        {"(", {{"/", "|", "\\"}, {"╭", "│", "╰"}}},   {")", {{"\\", "|", "/"}, {"╮", "│", "╯"}}},
        {"[", {{"[", "[", "["}, {"┌", "│", "└"}}},    {"]", {{"]", "]", "]"}, {"┐", "│", "┘"}}},
        {"{", {{"/", "{", "\\"}, {"╭", "┤", "╰"}}},   {"}", {{"\\", "}", "/"}, {"╮", "├", "╯"}}},
        {"|", {{"|", "|", "|"}, {"│", "│", "│"}}},    {"||", {{"||", "||", "||"}, {"║", "║", "║"}}},
        {"‖", {{"||", "||", "||"}, {"║", "║", "║"}}},
    };
    int x = box->width, i = 0;
    while (i < COUNT(tall) && strcmp(tall[i].bracket, bracket) != 0)
        i++;
    if (above == 0 || below == 0 || i == COUNT(tall)) { // a raised power is no reason to grow
        tex_box_add_text(box, bracket, ROLE_PLAIN);
        return;
    }
    for (int y = -above; y <= below; y++) {
        const char *piece = tall[i].pieces[unicode][(y > -above) + (y == below)];
        bool off_point = y != 0 && y != -above && y != below && strchr("{}", *bracket);
        tex_box_put(box, x, y, !off_point ? piece : unicode ? "│" : "|", ROLE_PLAIN);
    }
}

struct tex_box tex_box_bracket(struct tex_box inside, const char *open, const char *close,
                               bool unicode)
{
    struct tex_box box = {0};
    int above = inside.above, below = inside.below;
    for (int i = 0; i < inside.seam_count; i++)
        inside.seams[i].depth++;
    add_bracket(&box, open, above, below, unicode);
    tex_box_append(&box, inside);
    add_bracket(&box, close, above, below, unicode);
    return box;
}

struct tex_box tex_box_parenthesize(struct tex_box inside, bool unicode)
{
    return tex_box_bracket(inside, "(", ")", unicode);
}

struct tex_box tex_box_radical(struct tex_box inside, bool unicode)
{
    struct tex_box box = {0};
    int top = -inside.above - 1;
    tex_box_put(&box, 0, inside.below, unicode ? "╲" : "\\", ROLE_PLAIN);
    for (int y = top + 1; y <= inside.below; y++)
        tex_box_put(&box, 1, y, unicode ? "│" : "|", ROLE_PLAIN);
    if (unicode)
        tex_box_put(&box, 1, top, "┌", ROLE_PLAIN);
    put_rule(&box, 2, inside.width + 3, top, unicode ? "─" : "_");
    tex_box_place(&box, 3, 0, inside);
    return box;
}

struct grid tex_box_to_grid(struct tex_box box)
{
    struct grid grid = grid_new(box.width, tex_box_height(&box));
    struct buf text = {0};
    for (int i = 0; i < box.spot_count; i++) {
        const struct spot *spot = &box.spots[i];
        buf_clear(&text);
        buf_add_char(&text, spot->glyph);
        for (int j = 0; j < CELL_MARKS && spot->marks[j]; j++)
            buf_add_char(&text, spot->marks[j]);
        grid_text(grid, spot->x, spot->y + box.above, text.data, spot->role);
    }
    buf_free(&text);
    tex_box_free(&box);
    return grid;
}

void tex_box_print_row(struct tex_box row, struct buf *out)
{
    struct grid grid = tex_box_to_grid(row);
    struct buf line = {0};
    grid_print(grid, &line);
    buf_add_bytes(out, line.data, line.length - 1);
    buf_free(&line);
    grid_free(&grid);
}
