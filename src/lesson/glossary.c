#include "lesson/glossary.h"

#include "base/mem.h"
#include "lesson/parse.h"
#include "lesson/sentences.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_WORDS = 3 }; // in a term; more is emphasis

static bool looks_like_term(const char *bold)
{
    int words = 1;
    for (const char *at = bold; *at; at++)
        words += *at == ' ';
    return *bold && words <= MOST_WORDS && !strchr(".?!:", bold[strlen(bold) - 1]);
}

static const struct gloss *gloss_for(const struct step *step, const char *name)
{
    for (int i = 0; i < step->gloss_count; i++)
        if (strcasecmp(step->glosses[i].term, name) == 0)
            return &step->glosses[i];
    return NULL;
}

// Takes the term over. A meaning that the author gave replaces a sentence from the same lesson.
static void insert(struct glossary *glossary, struct glossary_term term)
{
    int place = glossary->count;
    while (place > 0 && strcasecmp(glossary->terms[place - 1].name, term.name) > 0)
        place--;
    struct glossary_term *same = place > 0 ? &glossary->terms[place - 1] : NULL;
    if (same && same->lesson == term.lesson && strcasecmp(same->name, term.name) == 0) {
        bool better = term.source == EXCERPT_MEANING && same->source != EXCERPT_MEANING;
        free(better ? same->name : term.name);
        free(better ? same->meaning : term.meaning);
        *same = better ? term : *same;
        return;
    }
    (void)MEM_APPEND(glossary->terms, glossary->count);
    memmove(&glossary->terms[place + 1], &glossary->terms[place],
            (size_t)(glossary->count - 1 - place) * sizeof term);
    glossary->terms[place] = term;
}

static void add_terms(struct glossary *glossary, const struct lesson *lesson, int step,
                      const struct step_sentence *sentence)
{
    for (int i = 0; i < sentence->bold_count; i++) {
        const char *bold = sentence->bold[i];
        const struct gloss *gloss = gloss_for(&lesson->steps[step], bold);
        bool alone = strlen(bold) + strlen("****") == strlen(sentence->text); // as a heading is
        if (gloss ? gloss->meaning != NULL : looks_like_term(bold) && !alone)
            insert(glossary,
                   (struct glossary_term){mem_string(bold),
                                          mem_string(gloss ? gloss->meaning : sentence->text),
                                          lesson, step, gloss ? EXCERPT_MEANING : sentence->kind});
    }
}

void glossary_add(struct glossary *glossary, const struct lesson *lesson)
{
    for (int step = 0; step < lesson->step_count; step++) {
        struct step_sentences sentences = sentences_of(&lesson->steps[step]);
        for (int i = 0; i < sentences.count; i++)
            add_terms(glossary, lesson, step, &sentences.list[i]);
        sentences_free(&sentences);
    }
}

void glossary_free(struct glossary *glossary)
{
    for (int i = 0; i < glossary->count; i++) {
        free(glossary->terms[i].name);
        free(glossary->terms[i].meaning);
    }
    free(glossary->terms);
    *glossary = (struct glossary){0};
}
