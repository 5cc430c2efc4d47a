// From source to a whole equation, with any fault that it has.
#include "typeset/tex/parser.h"

#include "base/mem.h"
#include "typeset/tex/tex.h"

#include <stdlib.h>
#include <string.h>

static bool ends_in_divisor(const struct tex_node *product)
{
    const struct tex_node *last = product->first;
    while (last->next)
        last = last->next;
    return word_is(last->joint, "/");
}

// TeX does not show braces, so 5 - {2 - c} reads as 5 - 2 - c, whatever its author meant.
static bool braces_matter(const struct tex_node *parent, const struct tex_node *child)
{
    bool is_base = parent->kind == NODE_POWER || parent->kind == NODE_POSTFIX;
    bool unsigned_factor = parent->kind == NODE_PRODUCT && child != parent->first && !child->joint;
    if (child->kind == NODE_PRODUCT && !node_is_differential(child))
        return is_base || word_is(child->joint, "/") ||
               (parent->kind == NODE_PRODUCT && child->next && !child->next->joint &&
                ends_in_divisor(child));
    if (child->kind != NODE_SUM)
        return false;
    if (is_base || unsigned_factor || !child->first->next)
        return is_base || unsigned_factor;
    if (parent->kind == NODE_SUM)
        return child->joint && child->joint->meaning != MEANS_PLUS;
    return parent->kind == NODE_PRODUCT || (parent->kind == NODE_CALL && !parent->bracketed);
}

static void check_braces(struct tex_parser *parser)
{
    for (struct tex_node *parent = parser->tex->newest; parent; parent = parent->older)
        for (struct tex_node *child = parent->first; child; child = child->next)
            if (child->braced && braces_matter(parent, child)) {
                child->as_written = child->shown_only = true;
                if (!child->first->name.style) // those of {\bf A B}^T are there for the style
                    parse_doubt(parser,
                                "braces do not show, so readers cannot see what they group; "
                                "write brackets, as in 5 - (2 - c)");
            }
}

static bool has_plain_twin(const struct tex *tex, const struct name *name, bool unicode)
{
    for (const struct tex_node *node = tex->newest; node; node = node->older)
        if (node->kind == NODE_SYMBOL && !node->name.style &&
            strcmp(buf_text(&node->name.shown[unicode]), buf_text(&name->shown[unicode])) == 0)
            return true;
    return false;
}

// A style that a terminal cannot show is spelled out where it alone tells two symbols apart.
static void tell_styles_apart(struct tex *tex)
{
    for (struct tex_node *node = tex->newest; node; node = node->older)
        for (int unicode = 0; node->name.style && unicode < 2; unicode++)
            if (has_plain_twin(tex, &node->name, unicode))
                buf_add(&node->name.shown[unicode], node->name.style->ascii);
}

static bool parse_all(struct tex_parser *parser)
{
    struct tex *tex = parser->tex;
    if (!(tex->root = parse_rows(parser, LAYOUT_LINES)))
        return false;
    if (parser->at->kind == WORD_CLOSE || parser->at->kind == WORD_CLOSE_BRACE)
        return error_set(parser->error, "'%s' closes nothing", parser->at->word->name);
    if (parser->at->kind != WORD_END)
        return token_expected(parser->at, "the end of the equation", parser->error);
    if (tex->root->kind == NODE_EMPTY)
        return error_set(parser->error, "the equation is empty");
    if (tex->root->kind == NODE_TABLE)
        tex->stop = NULL;
    check_braces(parser);
    tell_styles_apart(tex);
    return true;
}

struct tex *tex_read(const char *source)
{
    struct tex *tex = mem_alloc(1, sizeof *tex);
    struct error error;
    size_t length = strnlen(source, TEX_MAX_LENGTH + 1);
    struct token *tokens = NULL;
    if (length > TEX_MAX_LENGTH)
        error_set(&error, "the equation is longer than %d bytes", TEX_MAX_LENGTH);
    else
        tokens = token_read_all(source, &error);
    if (!tokens || !parse_all(&(struct tex_parser){.tex = tex, .at = tokens, .error = &error})) {
        free(tex->fault);
        tex->fault = mem_string(error.text);
        tex->unread = mem_substring(source, length);
        tex->root = node_new(tex, NODE_EMPTY, NULL);
        tex->stop = NULL;
        for (char *at = tex->unread; (at = strpbrk(at, "\n\r\t"));)
            *at = ' ';
    }
    token_free_all(tokens);
    return tex;
}

const char *tex_fault(const struct tex *tex)
{
    return tex->fault;
}

struct tex *tex_parse(const char *source, struct error *error)
{
    struct tex *tex = tex_read(source);
    if (!tex->fault)
        return tex;
    error_set(error, "%s", tex->fault);
    tex_free(tex);
    return NULL;
}

char *tex_symbol(const char *source)
{
    struct tex *tex = tex_read(source);
    bool single = !tex->fault && tex->root->kind == NODE_SYMBOL && !tex->stop;
    char *key = single ? buf_take(&tex->root->name.key) : NULL;
    tex_free(tex);
    return key;
}

// m u and x i are as likely to be products as to be Greek.
bool tex_lacks_backslash(const char *letters)
{
    char *command = buf_format("\\%s", letters);
    const struct word *word = word_find(command);
    free(command);
    if (!word || strlen(letters) == 2)
        return word_is(word, "\\pi") || word_is(word, "\\ln");
    return word->kind == WORD_FUNCTION || word->kind == WORD_GREEK || word->kind == WORD_ROOT ||
           word->kind == WORD_FRACTION || word_is(word, "\\cdot") || word_is(word, "\\times");
}
