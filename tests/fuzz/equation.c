// Reads any bytes as TeX, then typesets it and works it out with awkward numbers.
#include "fuzz/fuzz.h"

#include "base/mem.h"
#include "base/text.h"
#include "typeset/tex/evaluate.h"
#include "typeset/tex/tex.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Every symbol but z has a value, which depends on its last byte and on the round.
static bool look_up(void *context, const char *symbol, struct tex_value *found)
{
    static const double values[] = {1.5, -0.25, 0, 1e300, -1e-300, NAN, 14167, INFINITY};
    assert(*symbol);
    int last = (unsigned char)symbol[strlen(symbol) - 1];
    *found = (struct tex_value){values[(last + *(const int *)context) % COUNT(values)],
                                last % 2 ? "kg m^2" : "", last % 3 == 0, last % 5 < 2};
    return last != 'z';
}

static void check_text(struct buf *text, bool unicode)
{
    for (const char *at = buf_text(text); *at;) {
        uint32_t code = text_next(&at);
        assert(code == '\n' || (!text_is_control(code) && (unicode || code < 0x80)));
    }
    buf_free(text);
}

// Every tag is closed in order, so no text got out as markup.
static void check_tags(const char *markup)
{
    const char **open = NULL;
    int depth = 0;
    for (const char *at = markup; (at = strchr(at, '<'));) {
        if (*++at != '/') {
            assert(*at == 'm' || text_starts_with(at, "code"));
            *MEM_APPEND(open, depth) = at;
            continue;
        }
        size_t length = strcspn(++at, ">");
        assert(depth > 0 && strcspn(open[depth - 1], " >") == length);
        depth--;
        assert(strncmp(open[depth], at, length) == 0);
    }
    assert(depth == 0);
    free(open);
}

static void check_mathml(const struct tex *tex, const struct tex_symbols *symbols, bool display)
{
    struct buf text = {0};
    tex_add_mathml(&text, tex, symbols, display);
    check_tags(buf_text(&text));
    check_text(&text, true);
}

static void check_symbol(void *context, const char *symbol)
{
    (void)context;
    assert(*symbol);
}

static void check_relations(const struct tex *tex, const struct tex_symbols *symbols)
{
    int count;
    struct tex_relation *found = tex_list_relations(tex, &count);
    for (int i = 0; i < 2 * count; i++) {
        double value = 0;
        struct error error;
        const struct tex_node *side = i % 2 ? found[i / 2].right : found[i / 2].left;
        assert(!evaluate_report(evaluate_scalars(side, symbols), &value, &error) ||
               isfinite(value));
    }
    free(found);
    tex_each_symbol(tex, check_symbol, NULL);
}

static int typeset(const struct tex *tex, int round, struct tex_style style)
{
    struct tex_symbols symbols = {look_up, &round, NULL};
    struct grid grid = tex_typeset(tex, &symbols, style);
    struct buf text = {0};
    grid_print(grid, &text);
    tex_add_linear(&text, tex, &symbols, style.unicode);
    check_text(&text, style.unicode);
    check_mathml(tex, &symbols, round == 0);
    check_relations(tex, &symbols);
    int height = grid.height;
    grid_free(&grid);
    double value = 0;
    struct error error;
    assert(!tex_evaluate(tex, &symbols, &value, &error) || isfinite(value));
    return height;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *source = mem_substring((const char *)data, size);
    free(tex_symbol(source));
    struct tex *tex = tex_read(source);
    free(source);
    struct tex_style style = {.unicode = size % 2, .width = size % 3 ? 37 : (int)(size % 13)};
    int first = typeset(tex, 0, style), second = typeset(tex, 3, style);
    assert(first == second); // tex.h promises that the height does not depend on the values
    struct grid plain = tex_typeset(tex, NULL, style);
    grid_free(&plain);
    tex_free(tex);
    return 0;
}
