#include "support/pictures.h"

#include "base/nearest.h"
#include "scenes/catalog.h"

#include <check.h>
#include <string.h>

void pictures_record(struct recording *recording, const char *scene, const char *settings)
{
    struct error error;
    struct setup setup = setup_default(scene_find(scene, &error));
    ck_assert_msg(setup_set_all(&setup, settings, &error), "%s", error.text);
    recording_start(recording, &setup);
    recording_finish(recording);
}

unsigned pictures_overlay(const struct recording *recording, const char *name)
{
    struct error error;
    int index =
        nearest_find(picture_overlays(recording->frames.setup.scene), name, "overlay", &error);
    ck_assert_msg(index >= 0, "%s", error.text);
    return index >= 0 ? 1U << index : 0;
}

struct extent pictures_extent(struct grid grid, enum role role, const char *glyphs)
{
    struct extent extent = {grid.width, -1, grid.height, -1, 0};
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            const struct cell *cell = grid_at(grid, x, y);
            if (cell->role != role || cell->glyph > '~' || !strchr(glyphs, (int)cell->glyph))
                continue;
            extent.left = x < extent.left ? x : extent.left;
            extent.right = x > extent.right ? x : extent.right;
            extent.top = y < extent.top ? y : extent.top;
            extent.bottom = y;
            extent.count++;
        }
    return extent;
}
