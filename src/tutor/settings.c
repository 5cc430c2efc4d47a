#include "tutor/settings.h"

#include <stdlib.h>
#include <string.h>

const struct setting_def setting_table[SETTING_COUNT] = {
    [SETTING_COLOUR] = {"colour", FACT_COLOUR,
                        "How many colours to use. Auto goes by what the terminal says it has.",
                        .choices = {"auto", "256", "8", "none"}},
    [SETTING_PICTURES] = {"pictures", FACT_GLYPHS,
                          "Braille dots give finer pictures, if your font has them.",
                          .choices = {"ascii", "braille"}},
    [SETTING_PLOTS] = {"plots", FACT_PLOTS,
                       "Choose ascii if plots show as boxes. Auto is Braille but on a console.",
                       .choices = {"auto", "ascii", "braille"}},
    [SETTING_LETTERS] = {"letters", FACT_LETTERS,
                         "Unicode has Greek letters; ascii spells them out.",
                         .choices = {"unicode", "ascii"}, .in_plain = true},
    [SETTING_FPS] = {"frame rate", FACT_FPS,
                     "Frames a second. Auto adapts to the link, up to 30. No result changes.",
                     .choices = {"auto", "5", "10", "15", "30", "60"}},
    [SETTING_MOUSE] = {"mouse", FACT_MOUSE,
                       "Click, drag and scroll. While it is on, hold Shift to select text.",
                       .choices = {"off", "on"}},
};

int setting_choice_count(enum setting_id id)
{
    int count = 0;
    while (setting_table[id].choices[count])
        count++;
    return count;
}

// Progress from before plots had a fact of their own has one choice of glyphs for both.
int setting_chosen(enum setting_id id, const struct progress *progress)
{
    const char *value = progress_get(progress, "", "", setting_table[id].fact);
    if (id == SETTING_PLOTS && !*value)
        value = progress_get(progress, "", "", FACT_GLYPHS);
    for (int i = 0; setting_table[id].choices[i]; i++)
        if (strcmp(setting_table[id].choices[i], value) == 0)
            return i;
    return 0;
}

static const char *chosen_word(enum setting_id id, const struct progress *progress)
{
    return setting_table[id].choices[setting_chosen(id, progress)];
}

static bool is_chosen(enum setting_id id, const char *word, const struct progress *progress)
{
    return strcmp(chosen_word(id, progress), word) == 0;
}

static void remember(enum setting_id id, const char *word, struct progress *progress)
{
    if (id == SETTING_PICTURES) // so that the plots do not follow
        progress_set(progress, "", "", FACT_PLOTS, chosen_word(SETTING_PLOTS, progress));
    progress_set(progress, "", "", setting_table[id].fact, word);
}

void setting_choose(enum setting_id id, int choice, struct progress *progress)
{
    remember(id, setting_table[id].choices[choice], progress);
}

const char *setting_ruler(enum setting_id id, const struct options *options)
{
    bool glyphs = id == SETTING_PICTURES || id == SETTING_PLOTS;
    if ((glyphs || id == SETTING_LETTERS) && !options->utf8)
        return options->ascii ? "--ascii" : "a locale without UTF-8";
    if (glyphs && options->glyphs != GLYPHS_REMEMBERED)
        return options->glyphs == GLYPHS_ASCII ? "--glyphs ascii" : "--glyphs braille";
    if (id == SETTING_COLOUR && options->no_colour)
        return "NO_COLOR";
    return id == SETTING_FPS && options->fps ? "--fps" : NULL;
}

void setting_describe(struct buf *out, enum setting_id id, const struct options *options)
{
    const char *ruler = setting_ruler(id, options);
    if (ruler)
        buf_addf(out, "Set for this visit by %s. Your choice is kept for later.", ruler);
    else
        buf_add(out, setting_table[id].about);
}

static bool uses_braille(enum setting_id id, const struct options *options,
                         const struct progress *progress)
{
    if (setting_ruler(id, options))
        return options->utf8 && options->glyphs == GLYPHS_BRAILLE;
    return is_chosen(id, "auto", progress) ? !options->console : is_chosen(id, "braille", progress);
}

// 0 for "auto".
static int chosen_number(enum setting_id id, const struct progress *progress)
{
    return (int)strtol(chosen_word(id, progress), NULL, 10);
}

struct settings settings_in_force(const struct options *options, const struct progress *progress)
{
    bool colourless = options->no_colour || is_chosen(SETTING_COLOUR, "none", progress);
    return (struct settings){
        .colours = colourless ? 1 : chosen_number(SETTING_COLOUR, progress),
        .braille = uses_braille(SETTING_PICTURES, options, progress),
        .plot_braille = uses_braille(SETTING_PLOTS, options, progress),
        .unicode = options->utf8 && is_chosen(SETTING_LETTERS, "unicode", progress),
        .fps = options->fps ? options->fps : chosen_number(SETTING_FPS, progress),
        .mouse = is_chosen(SETTING_MOUSE, "on", progress)};
}

void setting_switch(enum setting_id id, struct options *options, struct tutor *tutor)
{
    struct settings was = settings_in_force(options, tutor->progress);
    if (!options->utf8) {
        tutor_say(tutor, "That needs a UTF-8 locale, and no --ascii.");
    } else if (id == SETTING_LETTERS) {
        remember(id, was.unicode ? "ascii" : "unicode", tutor->progress);
        tutor_say(tutor, "Equations %s. The same key switches back.",
                  was.unicode ? "are spelled in ASCII" : "use Greek letters");
    } else {
        remember(id, was.braille ? "ascii" : "braille", tutor->progress);
        if (options->glyphs != GLYPHS_REMEMBERED)
            options->glyphs = was.braille ? GLYPHS_ASCII : GLYPHS_BRAILLE;
        tutor_say(tutor, "Pictures %s. The same key switches back; S sets the plots.",
                  was.braille ? "are in ASCII" : "use Braille dots");
    }
}
