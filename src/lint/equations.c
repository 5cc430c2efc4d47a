// Checks that equations fit, and that they say what the simulation does.
#include "base/number.h"
#include "lesson/live.h"
#include "lint/step.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOMENTS_TYPESET = 6, MOMENTS_COMPARED = 40 };

// Moments crowd towards the start, since much that is taught has died away by the middle.
static struct live moment(const struct lint *lint, int index, int count)
{
    const struct frames *frames = &lint->recording.frames;
    double fraction = (double)index / (count - 1);
    int frame = (int)lround(fraction * fraction * (frames->count - 1));
    return (struct live){.step = lint->step,
                         .setup = &lint->step->setup,
                         .outcome = &lint->recording.outcome,
                         .signals = frames_signals(frames, frame),
                         .time = frames_time(frames, frame),
                         .changed = -1};
}

static void check_fit(struct lint *lint, const struct markdown *block)
{
    for (int i = 0; i < 2 * MOMENTS_TYPESET; i++) {
        struct live live = moment(lint, i / 2, MOMENTS_TYPESET);
        struct tex_symbols symbols = live_symbols(&live);
        struct tex_style style = {.unicode = i % 2, .width = LESSON_TEXT_WIDTH};
        struct grid grid = tex_typeset(markdown_equation(block), &symbols, style);
        int width = grid.width;
        grid_free(&grid);
        if (width > LESSON_TEXT_WIDTH) {
            problems_add(lint->problems, block->line,
                         "this equation needs %d cells in %s, but a screen of 80x24 has room for "
                         "%d; give part of it a symbol and an equation of its own",
                         width, style.unicode ? "Unicode" : "ASCII", LESSON_TEXT_WIDTH);
            return;
        }
    }
}

struct disagreement {
    double time, stated, simulated;
};

// The moment at which the two differ most, and the largest that the simulation's value gets.
static struct disagreement compare(const struct lint *lint, const struct tex *equation,
                                   double *largest)
{
    struct disagreement worst = {0};
    for (int i = 0; i < MOMENTS_COMPARED; i++) {
        struct live live = moment(lint, i, MOMENTS_COMPARED);
        struct tex_symbols symbols = live_symbols(&live);
        struct tex_value own;
        struct error ignored;
        double stated;
        if (!symbols.look_up(symbols.context, tex_subject(equation), &own) || isnan(own.value))
            continue;
        *largest = fmax(*largest, fabs(own.value));
        if (tex_evaluate(equation, &symbols, &stated, &ignored) &&
            fabs(stated - own.value) > fabs(worst.stated - worst.simulated))
            worst = (struct disagreement){live.time, stated, own.value};
    }
    return worst;
}

static void check_agreement(struct lint *lint, const struct markdown *block)
{
    const char *subject = tex_subject(markdown_equation(block));
    const char *meaning = subject ? live_meaning(lint->step, subject) : NULL;
    enum live_relation relation = live_relation(block);
    if (!meaning || relation == LIVE_BECOMES)
        return;
    double largest = 0, tolerance = relation == LIVE_ROUGHLY ? 0.15 : 0.01;
    struct disagreement worst = compare(lint, markdown_equation(block), &largest);
    if (fabs(worst.stated - worst.simulated) <= tolerance * largest + 1e-9)
        return;
    problems_add(lint->problems, block->line,
                 "at t = %s s this equation gives %s = %s, but the simulation's %s is %s; if it is "
                 "right, rebind a symbol with 'where: SYMBOL = name', or free this one with "
                 "'where: %s = none'",
                 number_short(worst.time).text, subject, number_rounded(worst.stated, 4).text,
                 meaning, number_rounded(worst.simulated, 4).text, subject);
}

// "mgsin" and "sinx" hold a function, and "kp" is a slip only if k_p is a symbol here.
static bool is_slip(const char *word, size_t length, const struct tex_symbols *symbols)
{
    enum { LONGEST = 16, SHORTEST_PART = 3 };
    char part[LONGEST + sizeof "_{}"];
    for (size_t start = 0; length <= LONGEST && start < length; start++)
        for (size_t count = length - start; count == length || count >= SHORTEST_PART; count--) {
            snprintf(part, sizeof part, "%.*s", (int)count, word + start);
            if (tex_lacks_backslash(part))
                return true;
        }
    struct tex_value ignored;
    snprintf(part, sizeof part, length == 2 ? "%c_%.*s" : "%c_{%.*s}", *word, (int)length - 1,
             word + 1);
    return symbols->look_up(symbols->context, part, &ignored);
}

// The first letters in a row, outside any command or braced name, that look like a slip; or NULL.
static const char *find_bare_word(const char *tex, const struct tex_symbols *symbols,
                                  size_t *length)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (const char *at = tex; *at; at += *length ? *length : 1) {
        *length = strspn(at, letters);
        if (*length >= 2 && (at == tex || !strchr("\\{_", at[-1])) && is_slip(at, *length, symbols))
            return at;
    }
    return NULL;
}

// "sin" and "kp" are valid TeX, as products of letters, so the slip would only cost the numbers.
static void check_bare_words(struct lint *lint, const struct markdown *block)
{
    struct live live = moment(lint, 0, 2);
    struct tex_symbols symbols = live_symbols(&live);
    struct tex_value value;
    size_t length = 0;
    const char *word = find_bare_word(block->text, &symbols, &length);
    if (word && !strstr(block->text, "\\text") &&
        !tex_work_out(markdown_equation(block), &symbols, &value) &&
        tex_subject(markdown_equation(block)))
        problems_warn(lint->problems, block->line,
                      "this equation has no live numbers, and '%.*s' reads as letters multiplied; "
                      "a function needs a backslash, as in \\sin, and a subscript a '_', as in k_p",
                      (int)length, word);
}

static void check_units(struct lint *lint)
{
    for (int i = 0; i < lint->step->symbol_count; i++) {
        const struct symbol *symbol = &lint->step->symbols[i];
        const char *meaning = live_meaning(lint->step, symbol->tex);
        if (meaning && !symbol->meaning)
            problems_add(lint->problems, symbol->line,
                         "%s is the scene's %s, and has its unit; to use it for something else, "
                         "add 'where: %s = none'",
                         symbol->tex, meaning, symbol->tex);
    }
}

void lint_equations(struct lint *lint)
{
    check_units(lint);
    for (int i = 0; i < lint->step->equation_count; i++) {
        const struct markdown *block = lint->step->equations[i];
        check_fit(lint, block);
        check_agreement(lint, block);
        check_bare_words(lint, block);
    }
}
