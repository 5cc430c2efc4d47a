// The index of a course, and searching it.
#include "tutor/lookup.h"

#include "base/mem.h"
#include "lesson/sentences.h"
#include "progress/answers.h"
#include "tutor/lookup_words.h"

#include <stdlib.h>
#include <string.h>

// What a match is worth in each part of a step.
enum { IN_LESSON_TITLE = 1, IN_WHY = 2, IN_TEXT = 3, IN_MEANING = 4, IN_TITLE = 12, IN_TERM = 16 };

struct lookup_line {
    char *folded;
    char *quote; // with marks; NULL if it says nothing that the entry's heading does not
    int worth;
};

struct lookup_step {
    const struct lesson *lesson;
    int index;
    struct lookup_line *lines;
    int count;
};

static void add_line(struct lookup_step *step, char *folded, const char *quote, int worth)
{
    *MEM_APPEND(step->lines, step->count) =
        (struct lookup_line){folded, quote ? mem_string(quote) : NULL, worth};
}

static void add_term(struct lookup *lookup, const struct glossary_term *term,
                     const struct progress *progress)
{
    bool secret = (term->source == EXCERPT_WHY || term->source == EXCERPT_OUTCOME) &&
                  answers_task_open(progress, term->lesson, &term->lesson->steps[term->step]);
    // A term that only an outcome has may be the very answer.
    if (secret && term->source == EXCERPT_OUTCOME)
        return;
    *MEM_APPEND(lookup->terms.list, lookup->terms.count) = (struct lookup_entry){
        term->lesson, term->step, mem_string(term->name),
        mem_string(secret ? "Explained in that step's Why." : term->meaning), 0};
}

static void add_sentences(struct lookup_step *step, bool open)
{
    struct step_sentences sentences = sentences_of(&step->lesson->steps[step->index]);
    for (int i = 0; i < sentences.count; i++) {
        const struct step_sentence *sentence = &sentences.list[i];
        bool why = sentence->kind == EXCERPT_WHY;
        if (!open || sentence->kind != EXCERPT_OUTCOME)
            add_line(step, lookup_fold_marked(sentence->text),
                     why && open ? "In this step's Why." : sentence->text, why ? IN_WHY : IN_TEXT);
    }
    sentences_free(&sentences);
}

static void add_step(struct lookup *lookup, const struct lesson *lesson, int index,
                     const struct progress *progress)
{
    struct lookup_step *step = MEM_APPEND(lookup->steps, lookup->step_count);
    *step = (struct lookup_step){.lesson = lesson, .index = index};
    for (int i = 0; i < lookup->terms.count; i++) {
        const struct lookup_entry *term = &lookup->terms.list[i];
        if (term->lesson != lesson || term->step != index)
            continue;
        char *quote = strstr(term->text, "**") ? mem_string(term->text)
                                               : buf_format("**%s**: %s", term->term, term->text);
        add_line(step, lookup_fold_marked(term->term), quote, IN_TERM);
        if (!strstr(term->text, "**"))
            add_line(step, lookup_fold_marked(term->text), quote, IN_MEANING);
        free(quote);
    }
    add_sentences(step, answers_task_open(progress, lesson, &lesson->steps[index]));
    add_line(step, lookup_fold(lesson->steps[index].title), NULL, IN_TITLE);
    add_line(step, lookup_fold(lesson->title), NULL, IN_LESSON_TITLE);
}

void lookup_open(struct lookup *lookup, const struct course *course,
                 const struct progress *progress)
{
    *lookup = (struct lookup){0};
    struct glossary glossary = {0};
    for (int i = 0; i < course->count; i++)
        glossary_add(&glossary, course->lessons[i]);
    for (int i = 0; i < glossary.count; i++)
        add_term(lookup, &glossary.terms[i], progress);
    glossary_free(&glossary);
    for (int i = 0; i < course->count; i++)
        for (int j = 0; j < course->lessons[i]->step_count; j++)
            add_step(lookup, course->lessons[i], j, progress);
}

void lookup_entries_free(struct lookup_entries *entries)
{
    for (int i = 0; i < entries->count; i++) {
        free(entries->list[i].term);
        free(entries->list[i].text);
    }
    free(entries->list);
    *entries = (struct lookup_entries){0};
}

void lookup_close(struct lookup *lookup)
{
    for (int i = 0; i < lookup->step_count; i++) {
        for (int j = 0; j < lookup->steps[i].count; j++) {
            free(lookup->steps[i].lines[j].folded);
            free(lookup->steps[i].lines[j].quote);
        }
        free(lookup->steps[i].lines);
    }
    free(lookup->steps);
    lookup_entries_free(&lookup->terms);
    *lookup = (struct lookup){0};
}

// A whole word counts twice the start of one. Words that stand together as typed count double
// again, and so does a line that has nothing else.
static int score_line(const struct lookup_line *line, const char *words)
{
    int matches = 0, missing = 0;
    for (const char *word = words; word; word = lookup_next_word(word)) {
        enum word_match match = lookup_match(line->folded, word);
        matches += (int)match;
        missing += match == MATCH_NONE;
    }
    int together = strstr(line->folded, words) ? 4 : missing ? 1 : 2;
    return line->worth * matches * together * (strcmp(line->folded, words) == 0 ? 2 : 1);
}

static bool has_every_word(const struct lookup_step *step, const char *words)
{
    for (const char *word = words; word; word = lookup_next_word(word)) {
        int i = 0;
        while (i < step->count && lookup_match(step->lines[i].folded, word) == MATCH_NONE)
            i++;
        if (i == step->count)
            return false;
    }
    return true;
}

// The best line counts in full and the others for a quarter, so that length alone does not win.
static struct lookup_entry entry_for(const struct lookup_step *step, const char *words)
{
    int total = 0, best = 0, best_quoted = 0;
    const char *quote = NULL;
    for (const struct lookup_line *line = step->lines; line && line < step->lines + step->count;
         line++) {
        int score = score_line(line, words);
        total += score;
        best = score > best ? score : best;
        if (line->quote && (score > best_quoted || (!quote && line->worth == IN_TEXT))) {
            best_quoted = score;
            quote = line->quote;
        }
    }
    return (struct lookup_entry){step->lesson, step->index, NULL, mem_string(quote ? quote : ""),
                                 3 * best + total};
}

// Equal scores keep the order of the course.
static void insert_by_score(struct lookup_entries *found, struct lookup_entry entry)
{
    struct lookup_entry *place = MEM_APPEND(found->list, found->count);
    for (; place > found->list && place[-1].score < entry.score; place--)
        *place = place[-1];
    *place = entry;
}

struct lookup_entries lookup_search(const struct lookup *lookup, const char *words)
{
    struct lookup_entries found = {0};
    char *folded = lookup_fold(words);
    for (int i = 0; folded[1] && i < lookup->step_count; i++)
        if (has_every_word(&lookup->steps[i], folded))
            insert_by_score(&found, entry_for(&lookup->steps[i], folded));
    free(folded);
    return found;
}

struct lookup_entries lookup_terms(const struct lookup *lookup, const char *words)
{
    struct lookup_entries found = {0};
    char *folded = lookup_fold(words);
    for (int i = 0; i < lookup->terms.count; i++) {
        struct lookup_entry term = lookup->terms.list[i];
        struct lookup_line name = {.folded = lookup_fold_marked(term.term)};
        if (!folded[1] || has_every_word(&(struct lookup_step){.lines = &name, .count = 1}, folded))
            *MEM_APPEND(found.list, found.count) = (struct lookup_entry){
                term.lesson, term.step, mem_string(term.term), mem_string(term.text), 0};
        free(name.folded);
    }
    free(folded);
    return found;
}

bool lookup_go(struct tutor *tutor, struct progress *progress, const struct lookup_entry *entry,
               struct error *error)
{
    struct lesson *lesson = lesson_load(entry->lesson->path, error);
    int step =
        lesson ? lesson_find_step(lesson, entry->lesson->steps[entry->step].name, error) : NONE;
    if (step == NONE)
        lesson_free(lesson);
    else
        tutor_open(tutor, progress, lesson, step);
    return step != NONE;
}
