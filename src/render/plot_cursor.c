#include "render/plot_cursor.h"

#include "render/raster.h"

#include <string.h>

// Off the top or the bottom, it stays at the edge and points the way.
static bool is_in_a_label(const struct cell *cell)
{
    return cell->role == ROLE_STRONG && cell->glyph < 0x80 && !strchr("#|<>-", (int)cell->glyph);
}

void plot_cursor_move(struct plot_cursor *cursor, struct grid area, vec2 point)
{
    const struct plot_axes *axes = &cursor->axes;
    struct grid field = grid_view(area, cursor->left, cursor->top, axes->columns, axes->rows);
    struct cell *cell = grid_at(field, cursor->x, cursor->y);
    if (cursor->shown && cell)
        *cell = cursor->covered;
    vec2 at = plot_axes_cell(axes, point);
    int row = raster_floor(at.y), bottom = axes->rows - 1;
    cursor->x = raster_floor(at.x);
    cursor->y = (int)raster_clamp(row, 0, bottom);
    cell = grid_at(field, cursor->x, cursor->y);
    cursor->shown =
        cell && !is_in_a_label(cell) && isfinite(at.y) && plot_range_holds(axes->x, point.x);
    if (!cursor->shown)
        return;
    cursor->covered = *cell;
    *cell = (struct cell){.glyph = row < 0 ? '^' : row > bottom ? 'v' : '@', .role = ROLE_BODY};
}
