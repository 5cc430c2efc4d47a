// A lesson file, read. docs/lessons.md describes the format.
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "sim/curves.h"
#include "typeset/markdown.h"

// All text is valid UTF-8 without control characters, except newlines in code blocks. The strings
// of a prediction or a challenge keep their marks, for markdown_read_spans. Titles have none.

enum {
    LESSON_TEXT_WIDTH = 37, // cells for an equation, on a screen of 80 by 24
    LESSON_MAX_BYTES = 2000000,
    LESSON_MAX_STEPS = 1000,
    STEP_MAX_EQUATIONS = 30,
    STEP_MAX_TEX = 3000, // bytes in all of a step's equations
};

struct setting {
    int param;
    double value;
};

struct change {
    struct setting *settings;
    int count;
};

enum subject { SUBJECT_PICTURE, SUBJECT_PLOT };

struct formula;

struct choice {
    char *text;
    struct formula *when; // true if this is what happens
    char *reply;          // for the learner who chose it; or NULL
};

struct prediction {
    char *question;
    struct setting change;
    enum quantity_kind watch_kind; // a metric, or a signal's last value
    int watch;
    struct choice *choices; // two to nine
    int choice_count;
    int expected;      // the choice that the author wrote for, which only lint reads; or -1
    unsigned overlays; // drawn once it is answered
    char *explanation; // or NULL
    int line;
};

struct goal {
    struct formula *condition;
    char *label;
};

struct challenge {
    char *task;
    struct goal *goals;
    char **hints;
    int goal_count, hint_count;
    struct change solution;
    struct change mystery; // hidden values of the run to be matched; empty for most
    char *explanation;     // shown once it is met or given away; or NULL
    int line;
};

struct why;
struct symbol;
struct claim;
struct question;
struct gloss;

struct step {
    char *name; // stable: progress is saved under it
    char *title;
    int line;
    struct markdown text;              // a document
    const struct markdown **equations; // those in it, in order
    int equation_count;
    struct why *why; // its longer explanation; or NULL

    struct setup setup;
    int vary[SCENE_MAX_VALUES], vary_count;       // parameters on offer: one or more, given a scene
    int measure[SCENE_MAX_VALUES], measure_count; // metrics in the table
    struct graph *graphs;                         // none gives the picture the room
    int graph_count;
    enum subject subject;                    // which gets the room
    int marks[SCENE_MAX_VALUES], mark_count; // metrics to mark on the plots
    bool hides_theory;                       // from the plots
    unsigned overlays;
    double speed;   // of playback
    double moment;  // s at which a handout and plain mode give the numbers; or NaN
    int sweep;      // the metric that a sweep plots first; -1 leaves it to the sweep
    char *law;      // whose source the code key shows, without "law_"; or NULL
    bool program;   // it shows the heart of the Matter.js program instead
    char *exercise; // NAME or LESSON/NAME as written; or NULL
    int exercise_line;

    struct prediction *prediction; // a step has at most one of these two
    struct challenge *challenge;

    struct question *questions; // for review
    int question_count;

    struct gloss *glosses; // lines of the `glossary` block
    int gloss_count;
    struct symbol *symbols; // `where`, `unit` and `means` lines
    struct claim *claims;   // lines of the `figures` block
    int symbol_count, claim_count;

    bool vary_named, marks_named; // by the author, and not by default
    bool generated;               // the free play of a file that has models and no steps
    unsigned broken; // enum step_part (parse.h): what could not be read. 0 from lesson_load
};

struct fit_request;
struct model;

struct lesson {
    char *name, *title, *path;
    char *section;           // the heading that it is listed under; or NULL
    struct markdown summary; // a paragraph, for the menu; may be empty
    struct step *steps;
    int step_count;        // at least one
    struct model **models; // the scenes that it defines
    int model_count;
    struct measured **measured; // the scenes of its steps that have measurements
    int measured_count;
    struct fit_request *fit; // what its last step was made from, if not the file; or NULL
};

// A brief lesson has no equations, figures, glossary or Whys, and so is quicker to read. It is
// enough for a list of lessons and their tasks, and its steps cannot be shown.
enum lesson_depth { LESSON_WHOLE, LESSON_BRIEF };

// NULL on failure, with the first problem as "file:line: message".
struct lesson *lesson_load(const char *path, struct error *error);
struct lesson *lesson_load_to(const char *path, enum lesson_depth depth, struct error *error);
struct lesson *lesson_load_again(const struct lesson *lesson, struct error *error); // a fresh copy
void lesson_free(struct lesson *lesson);
void choices_free(struct choice *choices, int count);

// False for a step that is text alone. Its setup still runs, and has nothing in it.
bool step_has_scene(const struct step *step);

// A step by name, or by number from 1; or -1 and an error.
int lesson_find_step(const struct lesson *lesson, const char *name, struct error *error);

#endif
