#include "render/svg_art.h"

#include "base/mem.h"
#include "base/text.h"
#include "render/art.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *find_shape(const char *file, const char *name, int length)
{
    char *heading = buf_format("%.*s.svg", length, name);
    const char *section = art_find(file, heading);
    free(heading);
    return section;
}

// `scale` is in px a column.
static void draw_part(const struct svg *svg, const char *line, enum role role, double scale)
{
    const char *path = line + strcspn(line, " ") + 1;
    bool ghost = role == ROLE_GHOST;
    double strength = text_starts_with(line, "paper")             ? 0
                      : text_starts_with(line, "solid") && !ghost ? 1
                                                                  : 0.22;
    char dashes[32];
    snprintf(dashes, sizeof dashes, "%.2f %.2f", 3 / scale, 1.5 / scale);
    buf_addf(svg->out, "<path d=\"%.*s\" fill=\"%s\"", (int)strcspn(path, "\n"), path,
             text_starts_with(line, "line") ? "none" : svg_colour(svg, role, strength).text);
    svg_add_stroke(svg, (struct svg_stroke){role, 1.1 / scale, ghost ? dashes : NULL});
    buf_add(svg->out, "/>");
}

bool svg_art_draw(const struct svg *svg, struct svg_art art)
{
    const char *shape = find_shape(art.file, art.name, (int)strlen(art.name));
    if (!shape || !svg_is_near(svg, art.at))
        return shape != NULL;
    double scale = art.column, degrees = 0;
    if (*shape == ' ') {
        char *other = NULL;
        scale *= strtod(shape, &other);
        int length = (int)strcspn(++other, " \n");
        degrees = other[length] == ' ' ? strtod(other + length, NULL) : 0;
        shape = find_shape(art.file, other, length);
        assert(shape);
    }
    buf_addf(svg->out, "<g transform=\"translate(%.1f %.1f) scale(%.3g %.3g) rotate(%g)\">",
             art.at.x, art.at.y, art.mirrored ? -scale : scale, scale, -degrees);
    for (const char *line = art_next_line(shape); !text_starts_with(line, "==");
         line = art_next_line(line))
        draw_part(svg, line, art.role, scale);
    buf_add(svg->out, "</g>\n");
    return true;
}
