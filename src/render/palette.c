#include "render/palette.h"

static const struct palette usual = {{
    [ROLE_KEY] = {HUE_TEXT, BASIC_CYAN},
    [ROLE_CHANGED] = {HUE_TEXT, BASIC_MAGENTA},
    [ROLE_GOOD] = {HUE_TEXT, BASIC_GREEN},
    [ROLE_BAD] = {HUE_TEXT, BASIC_RED},
    [ROLE_BODY] = {HUE_BLUE, BASIC_CYAN},
    [ROLE_SECOND] = {HUE_GOLD, BASIC_TEXT},
    [ROLE_GHOST] = {HUE_VIOLET, BASIC_MAGENTA},
    [ROLE_TARGET] = {HUE_GREEN, BASIC_GREEN},
    [ROLE_FORCE] = {HUE_RED, BASIC_RED},
    [ROLE_VELOCITY] = {HUE_TEAL, BASIC_GREEN},
    [ROLE_ANGLE] = {HUE_MAGENTA, BASIC_MAGENTA},
    [ROLE_LENGTH] = {HUE_GOLD, BASIC_TEXT},
    [ROLE_GUIDE] = {HUE_SLATE, BASIC_TEXT},
    [ROLE_SCENERY] = {HUE_SLATE, BASIC_TEXT},
}};

struct colour palette_colour(const struct palette *palette, enum role role)
{
    return palette && palette->of[role].hue != HUE_TEXT ? palette->of[role] : usual.of[role];
}
