#include "handout/wording.h"

#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"
#include "tutor/actions.h"

#include <assert.h>
#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

// A piece's code is its kind, a letter for its class, its number, and END. Text has none of these
// bytes. One character in backticks is as often a name as a key, so it starts as MAYBE_KEY.
#define END "\1"
#define WHOLE "\2"
#define TAG "\3"
#define NAMED_KEY "\4"
#define MAYBE_KEY "\5"
#define SURE_KEY "\7" // a MAYBE_KEY, while its sentence is being judged
#define PARAM "\6"    // in a rule: the parameter that the arrows change

#define KEY(classes) NAMED_KEY "[" classes "][0-9]+" END
#define KEYS(classes) KEY(classes) "((,| and| or)? ?" KEY("a-z") ")*"
#define MAYBE MAYBE_KEY "[a-z][0-9]+" END
#define PRESS "\\<(press|hold|hold down|tap|hit) (the )?"
#define TIMES "( (arrow )?key)?( once| twice| again| [a-z0-9]+ times| a few times)?"
#define KEY_VERB \
    "(change|choose|close|go|goe|keep|let|list|move|open|pause|quit|replay|restart|save|scroll|" \
    "scrub|shove|show|steer|sweep|type|undo|undoe|zoom|gives a hint)s?\\>"

// Each makes a key of every single character in what it matches. "Hold `x` fixed" is not one.
#define MAYBES MAYBE "((,? and|,? or)? " MAYBE ")*"
#define MAYBE_PUSH MAYBE_KEY "p[0-9]+" END
static const char *const SAYS_KEY[] = {
    "\\<(press|press of|tap|hold down|keys?) (the )?" MAYBES, MAYBES " keys?\\>",
    MAYBE_PUSH " " MAYBE_PUSH " " MAYBE " " MAYBE, // w a s d
};
// Without one of these, a word such as `Left` or `End` is only a word.
static const char USES_NAMED_KEY[] =
    "(" PRESS "|\\<(with|keys?) )" NAMED_KEY "|" KEY("a-z") " (arrow|keys?\\>|" KEY_VERB ")";
static const char NAMES_KEY[] = NAMED_KEY "|\\<(press your answer|arrow keys?|space bar)\\>";
static const char CLAUSE_END[] = "[,;:] +(then )?| (and|then) (press|hit) ";

// In order. The classes are those of class_of, and "@" is what the group `kept` matched.
static const struct wording_rule {
    const char *pattern, *words;
    int kept;
} rules[] = {
    {PRESS KEY("t") ",? (and )?(type|enter) ([^ ]*[^ ,])(,? (and|then) (press )?" KEY("k") ")?",
     "set " PARAM " to @", 5},
    {PRESS KEYS("mls") TIMES " to ", "", 0},
    {"(and|or) " KEY("ml") " to ", "@ ", 1},
    {PRESS KEY("ml") " (and|or) " KEY("ml"), "change " PARAM, 0},
    {PRESS KEY("m") TIMES, "raise " PARAM, 0},
    {PRESS KEY("l") TIMES, "lower " PARAM, 0},
    {PRESS KEY("s") TIMES, "sweep " PARAM, 0},
    {PRESS KEY("k") TIMES, "keep that", 0},
    {" with ((keys? )?" KEYS("mltksp") "|the arrow keys)", "", 0},
    {"(the )?" KEY("g") "( key)? (plots|shows)", "another plot shows", 0},
};

static char class_of(enum action_id action)
{
    static const char classes[ACTION_COUNT] = {
        [ACTION_MORE] = 'm',    [ACTION_LESS] = 'l',      [ACTION_TYPE] = 't',
        [ACTION_KEEP] = 'k',    [ACTION_SWEEP] = 's',     [ACTION_GRAPH] = 'g',
        [ACTION_PUSH_UP] = 'p', [ACTION_PUSH_LEFT] = 'p', [ACTION_SHOVE] = 'p'};
    return classes[action] ? classes[action] : (char)'o';
}

static void add_piece(struct wording *wording, const char *kind, char class, const char *html,
                      const char *written)
{
    buf_addf(&wording->text, "%s%c%d" END, kind, class, wording->count);
    *MEM_APPEND(wording->pieces, wording->count) =
        (struct wording_piece){mem_string(html), mem_string(written)};
}

void wording_add_text(struct wording *wording, const char *text)
{
    for (; *text; text++)
        buf_add_bytes(&wording->text, (unsigned char)*text < ' ' ? " " : text, 1);
}

// A signal of one letter, such as `a`, is left for its sentence to decide.
static bool is_scenes_name(const struct scene *scene, const char *name)
{
    struct error ignored;
    for (enum quantity_kind kind = KIND_PARAM; scene && kind < KIND_COUNT; kind++)
        if ((strlen(name) > 1 || kind == KIND_PARAM) &&
            scene_index(scene, kind, name, &ignored) >= 0)
            return true;
    return false;
}

void wording_add_code(struct wording *wording, const char *code)
{
    struct buf html = {0};
    buf_add(&html, "<code>");
    quote_add_markup(&html, code);
    buf_add(&html, "</code>");
    char *written = buf_format("`%s`", code);
    enum action_id action = request_of_key(strcmp(code, "space") == 0 ? "Space" : code).id;
    if (action == ACTION_NONE || strchr(code, ' ') ||
        is_scenes_name(wording->step->setup.scene, code))
        add_piece(wording, WHOLE, 'c', html.data, written);
    else
        add_piece(wording, code[1] ? NAMED_KEY : MAYBE_KEY, class_of(action), html.data, written);
    free(written);
    buf_free(&html);
}

void wording_add_whole(struct wording *wording, const char *html)
{
    add_piece(wording, WHOLE, 'w', html, "...");
}

void wording_add_tag(struct wording *wording, const char *html)
{
    add_piece(wording, TAG, 't', html, "");
}

enum { MOST_GROUPS = 6 };

struct wording_match {
    regmatch_t group[MOST_GROUPS];
};

static bool search(const char *text, const char *pattern, struct wording_match *match)
{
    regex_t compiled;
    int failed = regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE);
    assert(!failed);
    failed = failed || regexec(&compiled, text, MOST_GROUPS, match->group, 0) != 0;
    regfree(&compiled);
    return !failed;
}

static void apply(struct buf *sentence, const struct wording_rule *rule, const char *param)
{
    char *old = buf_take(sentence);
    const char *rest = old;
    for (struct wording_match match; search(rest, rule->pattern, &match);
         rest += match.group[0].rm_eo) {
        regmatch_t kept = match.group[rule->kept];
        buf_add_bytes(sentence, rest, (size_t)match.group[0].rm_so);
        for (const char *word = rule->words; *word; word++)
            if (*word == '@')
                buf_add_bytes(sentence, rest + kept.rm_so, (size_t)(kept.rm_eo - kept.rm_so));
            else
                buf_add_bytes(sentence, *word == *PARAM ? param : word,
                              *word == *PARAM ? strlen(param) : 1);
    }
    buf_add(sentence, rest);
    free(old);
}

static void add_tags_of(struct buf *out, const char *text)
{
    for (const char *tag = strstr(text, TAG); tag; tag = strstr(tag + 1, TAG))
        buf_add_bytes(out, tag, strcspn(tag, END) + 1);
}

// A clause that names a key goes, and those that hang on it, as far as a colon, a semicolon or
// "then". Returns whether any is left.
static bool drop_clauses(struct buf *sentence)
{
    char *old = buf_take(sentence);
    bool any = false, dropping = false;
    struct wording_match match;
    buf_add(sentence, "");
    for (const char *joint = old, *at = old; *at;) {
        bool more = search(at, CLAUSE_END, &match);
        const char *end = more ? at + match.group[0].rm_so : at + strlen(at);
        const char *next = more ? at + match.group[0].rm_eo : end;
        char *clause = mem_substring(joint, (size_t)(end - joint));
        bool afresh = *joint == ';' || *joint == ':' || strncmp(joint, ", then ", 7) == 0;
        dropping = (dropping && !afresh) || search(clause, NAMES_KEY, &match);
        if (dropping)
            add_tags_of(sentence, clause);
        else
            buf_add(sentence, clause + (any ? 0 : at - joint));
        any |= !dropping;
        free(clause);
        joint = end;
        at = next;
    }
    free(old);
    return any;
}

static char *first_word(char *text)
{
    while (*text == *TAG)
        text += strcspn(text, END) + 1;
    return text;
}

// The first offered parameter that the sentence names; or else the first that is offered.
static int param_named(const struct wording *wording, const char *sentence)
{
    const struct step *step = wording->step;
    for (const char *code = strstr(sentence, WHOLE "c"); code; code = strstr(code + 1, WHOLE "c"))
        for (int i = 0; i < step->vary_count; i++) {
            const char *name = step->setup.scene->params[step->vary[i]].is.name;
            const char *text = wording->pieces[strtol(code + 2, NULL, 10)].html + strlen("<code>");
            if (strncmp(text, name, strlen(name)) == 0 && text[strlen(name)] == '<')
                return step->vary[i];
        }
    return step->vary_count > 0 ? step->vary[0] : -1;
}

static void confirm_keys(char *sentence)
{
    struct wording_match match;
    for (int i = 0; i < COUNT(SAYS_KEY); i++)
        while (search(sentence, SAYS_KEY[i], &match))
            for (regoff_t at = match.group[0].rm_so; at < match.group[0].rm_eo; at++)
                if (sentence[at] == *MAYBE_KEY)
                    sentence[at] = *SURE_KEY;
    bool used = strstr(sentence, SURE_KEY) || search(sentence, USES_NAMED_KEY, &match);
    for (char *at = sentence; *at; at++)
        if (*at == *SURE_KEY || *at == *NAMED_KEY)
            *at = used ? *NAMED_KEY : *WHOLE;
}

// As it was written, but with dots for an equation.
static void note_change(const struct wording *wording, const char *text)
{
    struct buf line = {0};
    for (; *text; text++) {
        if (!strchr(WHOLE TAG NAMED_KEY MAYBE_KEY, *text)) {
            buf_add_bytes(&line, text, 1);
            continue;
        }
        buf_add(&line, wording->pieces[strtol(text + 2, NULL, 10)].written);
        text += strcspn(text, END);
    }
    *MEM_APPEND(wording->changes->list, wording->changes->count) =
        (struct wording_change){wording->number, buf_take(&line)};
}

void wording_changes_free(struct wording_changes *changes)
{
    for (int i = 0; i < changes->count; i++)
        free(changes->list[i].sentence);
    free(changes->list);
}

// The sentence is without its full stop. Returns whether any of it is left.
static bool reword(struct wording *wording, struct buf *sentence, int *swept)
{
    struct wording_match match;
    confirm_keys(sentence->data);
    if (!search(sentence->data, NAMES_KEY, &match))
        return true;
    note_change(wording, sentence->data);
    int param = param_named(wording, sentence->data);
    if (*swept < 0 && search(sentence->data, "(" PRESS "| with (key )?)" KEY("s"), &match))
        *swept = param;
    bool capital = !islower((unsigned char)*first_word(sentence->data));
    const struct step *step = wording->step;
    if (step->vary_count > 0) {
        buf_clear(&wording->text);
        wording_add_code(wording, step->setup.scene->params[step->vary[0]].is.name);
        for (int i = 0; i < COUNT(rules); i++)
            apply(sentence, &rules[i], wording->text.data);
    }
    bool left = drop_clauses(sentence);
    char *first = first_word(sentence->data);
    if (capital)
        *first = (char)toupper((unsigned char)*first);
    return left;
}

// Up to the mark that ends it, which a space follows, perhaps after closing brackets or tags.
// `next` gets the start of the next one.
static size_t sentence_length(const char *text, const char **next)
{
    for (const char *at = text;; at++) {
        at += strcspn(at, ".?!");
        const char *after = at + (*at != '\0');
        while (*after == *TAG || *after == ')' || *after == '"')
            after += *after == *TAG ? strcspn(after, END) + 1 : 1;
        if (!*after || *after == ' ') {
            *next = after + strspn(after, " ");
            return (size_t)(at - text);
        }
    }
}

static void add_html(struct buf *out, const struct wording *wording, const char *text)
{
    while (*text) {
        char *words = mem_substring(text, strcspn(text, WHOLE TAG NAMED_KEY MAYBE_KEY));
        quote_add_markup(out, words);
        text += strlen(words);
        free(words);
        if (*text) {
            buf_add(out, wording->pieces[strtol(text + 2, NULL, 10)].html);
            text += strcspn(text, END) + 1;
        }
    }
}

int wording_finish(struct wording *wording, struct buf *out)
{
    char *text = mem_string(buf_text(&wording->text));
    struct buf kept = {0};
    int swept = -1;
    bool any = false;
    for (const char *at = text, *next = text; *at; at = next) {
        size_t length = sentence_length(at, &next);
        char *ending = mem_substring(at + length, (size_t)(next - at) - length);
        struct buf sentence = {0};
        buf_addf(&sentence, "%.*s", (int)length, at);
        bool left = reword(wording, &sentence, &swept);
        buf_add(&kept, sentence.data);
        if (left)
            buf_add(&kept, ending);
        else
            add_tags_of(&kept, ending);
        any |= left;
        buf_free(&sentence);
        free(ending);
    }
    if (any)
        add_html(out, wording, text_trim(kept.data));
    for (int i = 0; i < wording->count; i++) {
        free(wording->pieces[i].html);
        free(wording->pieces[i].written);
    }
    free(wording->pieces);
    buf_free(&wording->text);
    buf_free(&kept);
    free(text);
    return swept;
}
