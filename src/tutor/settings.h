// What a learner can set from inside the tutor. Each is remembered as a fact of their progress,
// and gives way for one visit to an option or to the environment.
#ifndef TUTOR_SETTINGS_H
#define TUTOR_SETTINGS_H

#include "tutor/options.h"
#include "tutor/tutor.h"

enum setting_id {
    SETTING_COLOUR,
    SETTING_PICTURES,
    SETTING_PLOTS,
    SETTING_LETTERS,
    SETTING_FPS,
    SETTING_MOUSE,
    SETTING_COUNT
};

enum { SETTING_MOST_CHOICES = 6 };

struct setting_def {
    const char *name, *fact, *about;
    const char *choices[SETTING_MOST_CHOICES + 1]; // NULL-ended; the first is the default
    bool in_plain;
};

extern const struct setting_def setting_table[SETTING_COUNT];

int setting_choice_count(enum setting_id id);
int setting_chosen(enum setting_id id, const struct progress *progress);
void setting_choose(enum setting_id id, int choice, struct progress *progress);

// What rules a setting for this visit, such as "NO_COLOR"; NULL if the learner's choice does.
const char *setting_ruler(enum setting_id id, const struct options *options);
// Its meaning, or else what rules it. A sentence or two.
void setting_describe(struct buf *out, enum setting_id id, const struct options *options);

// The settings in force.
struct settings {
    int colours; // 256, 8 or 1; 0 leaves it to the terminal
    bool braille, plot_braille, unicode;
    int fps; // 0 lets the link decide
    bool mouse;
};

struct settings settings_in_force(const struct options *options, const struct progress *progress);

// Switches the pictures or the letters between ASCII and not, even against --glyphs, and says so.
void setting_switch(enum setting_id id, struct options *options, struct tutor *tutor);

#endif
