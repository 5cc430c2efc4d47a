#include "tutor/lookup_words.h"

#include "base/mem.h"
#include "base/text.h"
#include "typeset/prose.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void add_gap(struct buf *out)
{
    buf_add(out, text_ends_with(buf_text(out), " ") ? "" : " ");
}

// A letter that has no spelling in ASCII, as in Chinese or Russian, is a word by itself.
static void add_folded(struct buf *out, uint32_t code)
{
    struct buf letter = {0}, ascii = {0};
    code += code >= U'Α' && code <= U'Ω' ? U'α' - U'Α' : 0;
    bool greek = code >= U'α' && code <= U'ω';
    buf_add_char(&letter, code);
    text_add_ascii(&ascii, letter.data);
    if (greek || (code > '~' && strcmp(buf_text(&ascii), "?") == 0)) {
        add_gap(out);
        buf_addf(out, "%s ", greek ? ascii.data : letter.data);
        buf_clear(&ascii);
    }
    for (const char *at = buf_text(&ascii); *at; at++)
        if (isalnum((unsigned char)*at))
            buf_add_char(out, (uint32_t)tolower((unsigned char)*at));
        else if (*at != '\'')
            add_gap(out);
    buf_free(&letter);
    buf_free(&ascii);
}

// Starts of words, American and British. The first that fits is used.
static const char *const spellings[][2] = {{" centered", " centred"},
                                           {" center", " centre"},
                                           {" meter", " metre"},
                                           {" centimeter", " centimetre"},
                                           {" millimeter", " millimetre"},
                                           {" color", " colour"},
                                           {" behavior", " behaviour"},
                                           {" neighbor", " neighbour"},
                                           {" counterclockwise", " anticlockwise"},
                                           {" counter clockwise", " anticlockwise"}};

// Both the text and the words sought are respelled, so either spelling finds either.
static char *in_british(const char *folded)
{
    struct buf out = {0};
    while (*folded) {
        int i = *folded == ' ' ? 0 : COUNT(spellings);
        while (i < COUNT(spellings) && !text_starts_with(folded, spellings[i][0]))
            i++;
        if (i < COUNT(spellings)) {
            buf_add(&out, spellings[i][1]);
            folded += strlen(spellings[i][0]);
        } else {
            buf_add_bytes(&out, folded++, 1);
        }
    }
    return buf_take(&out);
}

char *lookup_fold(const char *text)
{
    struct buf out = {0};
    add_gap(&out);
    while (*text)
        add_folded(&out, text_next(&text));
    add_gap(&out);
    char *folded = in_british(buf_text(&out));
    buf_free(&out);
    return folded;
}

// Symbols are found as either alphabet shows them: by "omega n" and by "wn".
char *lookup_fold_marked(const char *prose)
{
    struct buf text = {0};
    prose_add_linear(&text, (struct prose){.text = prose}, true);
    if (strchr(prose, '$')) {
        buf_add(&text, " ");
        prose_add_linear(&text, (struct prose){.text = prose}, false);
    }
    char *folded = lookup_fold(buf_text(&text));
    buf_free(&text);
    return folded;
}

enum word_match lookup_match(const char *text, const char *words)
{
    size_t length = 1 + strcspn(words + 1, " ");
    bool plural = length > 4 && words[length - 1] == 's' && words[length - 2] != 's';
    length -= plural;
    enum word_match best = MATCH_NONE;
    for (const char *at = text; (at = strchr(at, ' ')); at++) {
        if (strncmp(at, words, length) != 0)
            continue;
        if (at[length] == ' ' || (length > 3 && text_starts_with(at + length, "s ")))
            return MATCH_WHOLE;
        best = MATCH_START;
    }
    return best;
}

const char *lookup_next_word(const char *words)
{
    const char *next = strchr(words + 1, ' ');
    return next && next[1] ? next : NULL;
}
