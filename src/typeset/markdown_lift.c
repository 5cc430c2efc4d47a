#include "typeset/markdown_lift.h"

#include "base/mem.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum byte_use { USE_MARKUP, USE_PROSE, USE_CODE };

struct lifter {
    const char *source, *at;
    size_t length, repeated;
    unsigned char *uses;  // an enum byte_use for each byte of the source
    const char *address;  // of the latest link, while the uses are found
    int line, quotes;     // the present line, and the > marks that start it
    const char *indented; // what follows those marks and the line's indentation
    bool first_row;       // the line above has a bar, and the one above that has none
    bool below_bar;       // the line above has a bar
    const struct markdown_faults *faults;
    struct lifted out;
};

static int ignore_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)type, (void)detail, (void)context;
    return 0;
}

size_t lifted_address_size(MD_SPANTYPE type, const void *detail)
{
    const MD_SPAN_A_DETAIL *link = detail;
    const MD_SPAN_IMG_DETAIL *image = detail;
    return type == MD_SPAN_A     ? (size_t)link->href.size + link->title.size
           : type == MD_SPAN_IMG ? (size_t)image->src.size + image->title.size
                                 : 0;
}

static int note_span(MD_SPANTYPE type, void *detail, void *context)
{
    struct lifter *lifter = context;
    if (type == MD_SPAN_A)
        lifter->address = ((MD_SPAN_A_DETAIL *)detail)->href.text;
    lifter->repeated += lifted_address_size(type, detail);
    return lifter->repeated > 2 * (size_t)LIFTED_MAX_REPEATED ? -1 : 0; // each is entered and left
}

static int note_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *context)
{
    struct lifter *lifter = context;
    size_t offset = (uintptr_t)text - (uintptr_t)lifter->source;
    if (offset < lifter->length && size <= lifter->length - offset && text != lifter->address)
        memset(lifter->uses + offset, type == MD_TEXT_CODE ? USE_CODE : USE_PROSE, size);
    return 0;
}

// Only a Markdown parser can tell code and addresses from prose, so md4c has a first look.
static void find_uses(struct lifter *lifter)
{
    MD_PARSER parser = {.enter_block = ignore_block,
                        .leave_block = ignore_block,
                        .enter_span = note_span,
                        .leave_span = note_span,
                        .text = note_text};
    lifter->uses = mem_alloc(lifter->length + 1, 1);
    md_parse(lifter->source, (MD_SIZE)lifter->length, &parser, lifter);
}

static enum byte_use use_of(const struct lifter *lifter, const char *at)
{
    return (enum byte_use)lifter->uses[at - lifter->source];
}

static bool is_digit(char letter)
{
    return isdigit((unsigned char)letter);
}

static bool is_one_of(char letter, const char *set)
{
    return letter && strchr(set, letter);
}

static void note_line(struct lifter *lifter)
{
    *MEM_APPEND(lifter->out.lines, lifter->out.line_count) =
        (struct lifted_line){lifter->out.text.length, lifter->line};
}

static void skip_to(struct lifter *lifter, const char *end)
{
    int line = lifter->line;
    for (; lifter->at < end; lifter->at++)
        lifter->line += *lifter->at == '\n';
    if (lifter->line != line)
        note_line(lifter);
}

static void copy(struct lifter *lifter, size_t length)
{
    buf_add_bytes(&lifter->out.text, lifter->at, length);
    skip_to(lifter, lifter->at + length);
}

char *lifted_tex(const char *start, const char *end, int quotes)
{
    struct buf tex = {0};
    const char *last_line = end;
    while (last_line > start && last_line[-1] != '\n')
        last_line--;
    for (const char *at = start; at < end; at++) {
        if (*at == '%' && at < last_line && (at == start || at[-1] != '\\'))
            at += strcspn(at, "\n");
        if (*at != ' ' && *at != '\n')
            buf_add_bytes(&tex, at, 1);
        else if (tex.length && tex.data[tex.length - 1] != ' ')
            buf_add(&tex, " ");
        for (int left = *at == '\n' ? quotes : 0; left && at[1 + strspn(at + 1, " ")] == '>';
             left--)
            at += 1 + strspn(at + 1, " ");
    }
    char *text = mem_string(tex.data ? text_trim(tex.data) : "");
    buf_free(&tex);
    return text;
}

char *lifted_comments(const char *tex)
{
    struct buf comments = {0};
    for (const char *at = tex, *end; *at; at += *at == '\\' && at[1] ? 2 : 1)
        if (*at == '%' && (end = strchr(at, '\n'))) {
            buf_addf(&comments, "%.*s;", (int)(end - at - 1), at + 1);
            at = end;
        }
    return comments.data;
}

// Takes out all up to `end`, of which `opening` and `closing` bytes are marks around the TeX.
static void lift(struct lifter *lifter, enum markdown_kind kind, const char *end, size_t opening,
                 size_t closing)
{
    struct lifted *out = &lifter->out;
    buf_addf(&out->text, "%c%d%c", LIFTED_OPEN, out->part_count, LIFTED_CLOSE);
    *MEM_APPEND(out->parts, out->part_count) =
        (struct lifted_part){kind, lifted_tex(lifter->at + opening, end - closing, lifter->quotes),
                             mem_substring(lifter->at, (size_t)(end - lifter->at))};
    skip_to(lifter, end);
}

static bool is_numbered(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    return digits && is_one_of(line[digits], ".)") && line[digits + 1] == ' ';
}

// A displayed equation may have blank lines and lines that look like items; one in a sentence not.
static bool ends_maths(const char *line, bool displayed)
{
    line += strspn(line, " >");
    if (*line == '#' || text_starts_with(line, "```") || text_starts_with(line, "~~~"))
        return true;
    return !displayed && (is_one_of(*line, "\n|") || text_starts_with(line, "- ") ||
                          text_starts_with(line, "* ") || is_numbered(line));
}

// Where the mark that closes the one here starts; or NULL.
static const char *find_closing(const struct lifter *lifter, const char *opening,
                                const char *closing, bool displayed)
{
    for (const char *at = lifter->at + strlen(opening); *at; at++) {
        if (!displayed && use_of(lifter, at) == USE_CODE)
            return NULL;
        if (*at == *closing && text_starts_with(at, closing))
            return at;
        if ((*at == *opening && text_starts_with(at, opening)) ||
            (*at == '\n' && ends_maths(at + 1, displayed)))
            return NULL;
        at += *at == '\\' && is_one_of(at[1], "\\$");
    }
    return NULL;
}

// "$5 or $12", "$5 for $x$", "5$ or 12$" and "cost ($)" speak of money.
static bool is_money(const struct lifter *lifter, const char *close)
{
    const char *open = lifter->at;
    bool spaced = is_one_of(close[-1], " \n");
    if (is_digit(close[1]))
        return spaced || close[-1] == '-' || is_digit(open[1]);
    if (is_digit(open[1]))
        return spaced && (isalpha((unsigned char)close[1]) || close[1] == '\\');
    return open[1] == ')' || (open > lifter->source && is_digit(open[-1]) && is_digit(close[-1]) &&
                              is_one_of(open[1], " ,."));
}

static bool lift_inline(struct lifter *lifter, const char *opening, const char *closing)
{
    const char *close = text_starts_with(lifter->at, opening)
                            ? find_closing(lifter, opening, closing, false)
                            : NULL;
    if (!close || (*opening == '$' && is_money(lifter, close)))
        return false;
    lift(lifter, MARKDOWN_MATHS, close + strlen(closing), strlen(opening), strlen(closing));
    return true;
}

// An equation at the margin is a block of its own, unless a numbered list goes on below it.
static void lift_equation(struct lifter *lifter, const char *end, size_t opening, size_t closing)
{
    bool apart = lifter->faults && (lifter->at == lifter->source || lifter->at[-1] == '\n');
    buf_add(&lifter->out.text, apart && !(*end == '\n' && is_numbered(end + 1)) ? "\n" : "");
    lift(lifter, MARKDOWN_EQUATION, end, opening, closing);
    buf_add(&lifter->out.text, apart && *end == '\n' ? "\n" : "");
}

static void report_unclosed(const struct lifter *lifter, const char *what, const char *closing)
{
    char *message = buf_format("this %s has no closing %s", what, closing);
    lifter->faults->report(lifter->faults->context, lifter->line, message);
    free(message);
}

// \[1\] and \[sic\] are how Markdown writes plain brackets, so \[ needs some sign of maths.
static bool is_escaped_bracket(const struct lifter *lifter, const char *close)
{
    if (!close)
        return !is_one_of(lifter->at[2], " \n");
    if (lifter->at == lifter->indented && (!close[2] || close[2] == '\n'))
        return false;
    return !is_one_of(lifter->at[2], " \n") &&
           lifter->at + 2 + strcspn(lifter->at + 2, "\\=^_+<>") >= close;
}

static bool lift_displayed(struct lifter *lifter, const char *opening, const char *closing,
                           bool keep_marks)
{
    if (!text_starts_with(lifter->at, opening))
        return false;
    bool leads = lifter->faults && lifter->at == lifter->indented;
    bool alone = lifter->at[strlen(opening)] == '\n';
    const char *close = find_closing(lifter, opening, closing, leads || alone);
    if (opening[1] == '[' && is_escaped_bracket(lifter, close))
        return false;
    if (close) {
        lift_equation(lifter, close + strlen(closing), keep_marks ? 0 : strlen(opening),
                      keep_marks ? 0 : strlen(closing));
        return true;
    }
    if (leads)
        report_unclosed(lifter, "equation", closing);
    copy(lifter, strlen(opening));
    return true;
}

static bool lift_environment(struct lifter *lifter)
{
    static const char *const names[] = {"equation", "displaymath", "align",    "aligned",
                                        "alignat",  "flalign",     "gather",   "gathered",
                                        "multline", "split",       "eqnarray", "cases",
                                        "matrix",   "pmatrix",     "bmatrix",  "vmatrix"};
    enum { WRAPPERS = 2 }; // the first names add nothing to what they hold
    bool lifted = false;
    for (int i = 0; !lifted && i < 2 * COUNT(names) && text_starts_with(lifter->at, "\\begin{");
         i++) {
        char *opening = buf_format("\\begin{%s%s}", names[i / 2], i % 2 ? "*" : "");
        char *closing = buf_format("\\end%s", strchr(opening, '{'));
        lifted = lift_displayed(lifter, opening, closing, i / 2 >= WRAPPERS);
        free(opening);
        free(closing);
    }
    return lifted;
}

static bool lift_break(struct lifter *lifter)
{
    static const char *const tags[] = {"<br>", "<br/>", "<br />"};
    for (int i = 0; i < COUNT(tags); i++)
        if (text_starts_with(lifter->at, tags[i])) {
            lift(lifter, MARKDOWN_BREAK, lifter->at + strlen(tags[i]), 0, 0);
            return true;
        }
    return false;
}

static bool drop_comment(struct lifter *lifter)
{
    if (!lifter->faults || !text_starts_with(lifter->at, "<!--"))
        return false;
    const char *close = strstr(lifter->at + 2, "-->");
    if (!close)
        report_unclosed(lifter, "comment", "-->");
    const char *end = close ? close + 3 : lifter->source + lifter->length;
    if (lifter->at == lifter->indented)
        lifter->indented = end += strspn(end, " ");
    else if (end[strspn(end, " ")] == '\n') // or the spaces before it would make a line break
        while (lifter->out.text.length && lifter->out.text.data[lifter->out.text.length - 1] == ' ')
            lifter->out.text.data[--lifter->out.text.length] = '\0';
    skip_to(lifter, end);
    return true;
}

// In 2*x*y the stars are a product, and would be lost as emphasis.
static bool escape_product(struct lifter *lifter)
{
    const char *at = lifter->at;
    if (*at != '*' || at == lifter->source || !(isalnum((unsigned char)at[-1]) || at[-1] == ')') ||
        !(isalnum((unsigned char)at[1]) || at[1] == '(') || use_of(lifter, at + 1) != USE_PROSE)
        return false;
    buf_add(&lifter->out.text, "\\");
    copy(lifter, 1);
    return true;
}

static bool lift_any(struct lifter *lifter)
{
    return lift_displayed(lifter, "$$", "$$", false) || lift_inline(lifter, "$", "$") ||
           lift_displayed(lifter, "\\[", "\\]", false) || lift_inline(lifter, "\\(", "\\)") ||
           lift_environment(lifter) || drop_comment(lifter) || lift_break(lifter);
}

static bool is_barred(const char *line, const char *end)
{
    return line[strspn(line, " ")] == '|' && end[-1] == '|';
}

// Rows between bars keep their lines, and are set apart from a paragraph that touches them.
static void end_line(struct lifter *lifter, const char *line)
{
    const char *end = lifter->at, *next = end + 1, *next_end = next + strcspn(next, "\n");
    bool barred = is_barred(line, end) && use_of(lifter, end - 1) == USE_PROSE;
    bool next_barred = is_barred(next, next_end) && use_of(lifter, next_end - 1) == USE_PROSE;
    bool bar = memchr(line, '|', (size_t)(end - line)) != NULL;
    lifter->first_row = bar && !lifter->below_bar;
    lifter->below_bar = bar;
    if (barred && next_barred)
        buf_add(&lifter->out.text, "  ");
    else if ((barred && !memchr(next, '|', (size_t)(next_end - next))) || (next_barred && !bar))
        buf_add(&lifter->out.text, "\n");
    copy(lifter, 1);
}

// md4c 0.4.8 wants three dashes under each heading of a table, where code hosts take one.
static void widen_rule(struct lifter *lifter)
{
    size_t length = strspn(lifter->at, "|-: ");
    if ((lifter->at[length] && lifter->at[length] != '\n') || !memchr(lifter->at, '|', length))
        return;
    for (; length > 0; length--) {
        buf_add(&lifter->out.text, *lifter->at == '-' && lifter->at[1] != '-' ? "--" : "");
        copy(lifter, 1);
    }
}

// Word processors' bullets are bullets, and "##Title" was meant as a heading.
static void start_line(struct lifter *lifter)
{
    size_t margin = strspn(lifter->at, " >");
    lifter->quotes = 0;
    for (size_t i = 0; i < margin; i++)
        lifter->quotes += lifter->at[i] == '>';
    copy(lifter, margin);
    const char *at = lifter->indented = lifter->at;
    size_t level = strspn(at, "#");
    if (lifter->first_row && use_of(lifter, at) != USE_CODE)
        widen_rule(lifter);
    if (use_of(lifter, at) != USE_PROSE)
        return;
    if (text_starts_with(at, "\u2022 ") || text_starts_with(at, "\u2013 ")) {
        buf_add(&lifter->out.text, "-");
        skip_to(lifter, strchr(at, ' '));
    } else if (level > 1 || (level && !is_digit(at[1]) &&
                             at == lifter->source + strspn(lifter->source, " \n"))) {
        copy(lifter, level);
        buf_add(&lifter->out.text, " ");
    }
}

static void lift_line(struct lifter *lifter)
{
    const char *line = lifter->at;
    if (lifter->faults)
        start_line(lifter);
    while (copy(lifter, strcspn(lifter->at, "$\\<*\n")), *lifter->at && *lifter->at != '\n') {
        bool escape = *lifter->at == '\\' && lifter->at[1] && lifter->at[1] != '\n';
        bool prose = use_of(lifter, lifter->at + escape) == USE_PROSE;
        if (!escape_product(lifter) && !(prose && lift_any(lifter)))
            copy(lifter, escape && prose ? 2 : 1);
    }
    if (*lifter->at)
        end_line(lifter, line);
}

struct lifted lifted_from(const char *source, const struct markdown_faults *faults)
{
    struct lifter lifter = {
        .source = source, .at = source, .length = strlen(source), .line = 1, .faults = faults};
    find_uses(&lifter);
    note_line(&lifter);
    while (*lifter.at)
        lift_line(&lifter);
    free(lifter.uses);
    return lifter.out;
}

int lifted_line_at(const struct lifted *lifted, size_t offset)
{
    int low = 0, high = lifted->line_count;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        *(lifted->lines[middle].offset <= offset ? &low : &high) = middle;
    }
    return lifted->lines[low].line;
}

void lifted_free(struct lifted *lifted)
{
    for (int i = 0; i < lifted->part_count; i++) {
        free(lifted->parts[i].tex);
        free(lifted->parts[i].written);
    }
    free(lifted->parts);
    free(lifted->lines);
    buf_free(&lifted->text);
}
