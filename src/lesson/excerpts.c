#include "lesson/excerpts.h"

#include "lesson/parse.h"
#include "lesson/question.h"
#include "lesson/why.h"

static void offer(struct excerpt_reader reader, const char *text, struct excerpt_source source)
{
    if (!text)
        return;
    struct markdown spans = markdown_read_spans(text);
    reader.read(reader.context, &spans, source);
    markdown_free(&spans);
}

static struct excerpt_source at(enum excerpt_kind kind, int line)
{
    return (struct excerpt_source){kind, line, NULL};
}

static void offer_choices(struct excerpt_reader reader, const struct choice *choices, int count,
                          struct excerpt_source source)
{
    for (int i = 0; i < count; i++) {
        offer(reader, choices[i].text, source);
        offer(reader, choices[i].reply, source);
    }
}

static void offer_prediction(struct excerpt_reader reader, const struct prediction *prediction)
{
    offer(reader, prediction->question, at(EXCERPT_TASK, prediction->line));
    offer_choices(reader, prediction->choices, prediction->choice_count,
                  at(EXCERPT_FEEDBACK, prediction->line));
    offer(reader, prediction->explanation, at(EXCERPT_OUTCOME, prediction->line));
}

static void offer_challenge(struct excerpt_reader reader, const struct challenge *challenge)
{
    offer(reader, challenge->task, at(EXCERPT_TASK, challenge->line));
    for (int i = 0; i < challenge->goal_count; i++)
        offer(reader, challenge->goals[i].label, at(EXCERPT_TASK, challenge->line));
    for (int i = 0; i < challenge->hint_count; i++)
        offer(reader, challenge->hints[i], at(EXCERPT_FEEDBACK, challenge->line));
    offer(reader, challenge->explanation, at(EXCERPT_OUTCOME, challenge->line));
}

static void offer_question(struct excerpt_reader reader, const struct question *question)
{
    struct excerpt_source source = {EXCERPT_QUESTION, question->line, question};
    offer(reader, question->text, source);
    offer_choices(reader, question->choices, question->choice_count, source);
    for (int i = 0; i < question->slip_count; i++)
        offer(reader, question->slips[i].reply, source);
    offer(reader, question->explanation, source);
}

static void offer_why(struct excerpt_reader reader, const struct why *why)
{
    reader.read(reader.context, &why->text, at(EXCERPT_WHY, 0));
    for (int i = 0; i < why->illustration_count; i++) {
        const struct illustration *illustration = &why->illustrations[i];
        offer(reader, illustration->caption, at(EXCERPT_WHY, illustration->block->line));
        for (int k = 0; k < illustration->sketch_count; k++)
            offer(reader, illustration->sketches[k].label,
                  at(EXCERPT_WHY, illustration->sketches[k].line));
    }
}

void excerpts_each(const struct step *step, struct excerpt_reader reader)
{
    reader.read(reader.context, &step->text, at(EXCERPT_TEXT, 0));
    if (step->why)
        offer_why(reader, step->why);
    if (step->prediction)
        offer_prediction(reader, step->prediction);
    if (step->challenge)
        offer_challenge(reader, step->challenge);
    for (int i = 0; i < step->question_count; i++)
        offer_question(reader, &step->questions[i]);
    for (int i = 0; i < step->gloss_count; i++)
        offer(reader, step->glosses[i].meaning, at(EXCERPT_MEANING, step->glosses[i].line));
    for (int i = 0; i < step->symbol_count; i++)
        offer(reader, step->symbols[i].about, at(EXCERPT_MEANING, step->symbols[i].line));
}
