// Environments, and the rows and cells in them. What is in no environment is read as `aligned`.
#include "typeset/tex/reader.h"

#include "base/text.h"

#include <string.h>

static bool has_lines(const struct tex_reader *reader)
{
    return reader->layout == LAYOUT_LINES || reader->layout == LAYOUT_THREE_COLUMNS;
}

void reader_end_row(struct tex_reader *reader)
{
    reader->tab_count = 0;
    if (!has_lines(reader) || !reader->tag.length)
        return;
    reader_add_word(reader, word_find("&"));
    reader_add(reader, WORD_TEXT, word_find("\\text"), reader->tag.data)->padded = true;
    buf_clear(&reader->tag);
}

static bool read_tag(struct tex_reader *reader)
{
    bool bare = *reader->at == '*';
    struct buf text = {0};
    bool ok = reader_read_argument(reader, "\\tag", &text);
    buf_addf(&reader->tag, bare ? "%s" : "(%s)", buf_text(&text));
    buf_free(&text);
    return ok;
}

// Equations are lined up at their relations, so the & that marks one is not needed.
static void read_tab(struct tex_reader *reader, const struct word *word)
{
    int count = ++reader->tab_count;
    bool marks_relation = reader->layout == LAYOUT_THREE_COLUMNS ? count <= 2 : count % 2 == 1;
    if (!has_lines(reader) || !marks_relation)
        reader_add_word(reader, word);
}

static void read_next_row(struct tex_reader *reader, const struct word *word)
{
    if (*reader->at == '[') { // the [4pt] of extra room
        size_t digits = strspn(reader->at + 1, "0123456789.- ");
        const char *unit = reader->at + 1 + digits;
        if (digits > 0 && strspn(unit, LETTERS) == 2 && unit[2] == ']')
            reader->at = unit + 3;
    }
    reader_end_row(reader);
    reader_add(reader, word->kind, word, word->name)->between_lines = has_lines(reader);
}

static const struct environment *read_name(struct tex_reader *reader, const char *command)
{
    struct buf name = {0};
    const struct environment *found = NULL;
    if (reader_read_argument(reader, command, &name)) {
        if (text_ends_with(buf_text(&name), "*"))
            name.data[--name.length] = '\0';
        found = alias_environment(buf_text(&name), reader->error);
    }
    buf_free(&name);
    return found;
}

static bool add_begin(struct tex_reader *reader, const struct word *word)
{
    const struct environment *environment = read_name(reader, "\\begin");
    if (!environment)
        return false;
    if (text_starts_with(reader->at, "[t]") || text_starts_with(reader->at, "[b]"))
        reader->at += 3;
    struct buf columns = {0};
    bool ok =
        !environment->has_columns || reader_read_argument(reader, environment->name, &columns);
    if (strcmp(buf_text(&columns), "rcl") == 0)
        environment = alias_environment("eqnarray", reader->error);
    reader_add(reader, word->kind, word, buf_text(&columns))->environment = environment;
    reader->layout = environment->layout;
    reader->tab_count = 0;
    buf_free(&columns);
    return ok;
}

static bool read_environment(struct tex_reader *reader, const struct word *word)
{
    enum table_layout layout = reader->layout;
    int tab_count = reader->tab_count, begin = reader->count;
    bool ok = add_begin(reader, word);
    while (ok && *reader->at &&
           (!text_starts_with(reader->at, "\\end") || reader_word_length(reader->at) != 4))
        ok = reader_read_token(reader);
    if (!ok)
        return false;
    const struct environment *opened = reader->tokens[begin].environment;
    if (!*reader->at)
        return error_set(reader->error, "\\begin{%s} has no \\end", opened->name);
    reader->at += strlen("\\end");
    const struct environment *closed = read_name(reader, "\\end");
    if (!closed)
        return false;
    if (closed != opened && !(closed->has_columns && opened->layout == LAYOUT_THREE_COLUMNS))
        return error_set(reader->error, "\\begin{%s} ends with \\end{%s}", opened->name,
                         closed->name);
    reader_end_row(reader);
    reader_add_word(reader, word_find("\\end"));
    reader->layout = layout;
    reader->tab_count = tab_count;
    return true;
}

bool reader_read_layout(struct tex_reader *reader, const struct word *word)
{
    switch (word->kind) {
    case WORD_BEGIN:
        return read_environment(reader, word);
    case WORD_TAG:
        return read_tag(reader);
    case WORD_NEXT_CELL:
        read_tab(reader, word);
        return true;
    case WORD_NEXT_ROW:
        read_next_row(reader, word);
        return true;
    default:
        return error_set(reader->error, "\\end has no \\begin");
    }
}

static bool has_relation(const struct token *at)
{
    for (; !token_ends_cell(at); at = token_skip(at))
        if (at->kind == WORD_RELATION)
            return true;
    return false;
}

// "-x = 1" is an equation of its own, but "- x" and "+ x = 1" go on from the row above.
static bool continues_row(const struct token *mark)
{
    if (word_is_operator(mark[-1].word))
        return !token_ends_cell(mark + 1);
    if (mark[1].kind == WORD_RELATION || !word_is_operator(mark[1].word))
        return false;
    return !word_is(mark[1].word, "-") || !has_relation(mark + 1);
}

// A side that is split over rows is still one sum.
void reader_join_rows(struct tex_reader *reader)
{
    for (int i = 1; i < reader->count; i++) {
        struct token *mark = &reader->tokens[i];
        if (!mark->between_lines || !continues_row(mark))
            continue;
        int start = i - 1; // of the cell above, with what is nested in it skipped
        for (int depth = 0; start > 0; start--) {
            enum word_kind kind = reader->tokens[start].kind;
            depth += (kind == WORD_FINISH) - (kind == WORD_BEGIN);
            if (depth < 0 || (depth == 0 && (kind == WORD_NEXT_CELL || kind == WORD_NEXT_ROW)))
                break;
        }
        if (reader->tokens[start].kind == WORD_NEXT_CELL)
            continue; // a remark is in the way
        bool repeated = word_is_operator(mark[-1].word) && mark[-1].word == mark[1].word &&
                        mark[1].word->meaning != MEANS_MINUS;
        mark[word_is_operator(mark[-1].word) && !repeated ? -1 : 1].starts_row = true;
        mark->gap = mark[1].gap = GAP_BLANK;
        reader_remove(reader, i--);
        if (repeated)
            reader_remove(reader, i);
        i = i > 0 ? i : 0;
    }
}
