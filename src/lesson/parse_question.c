// The question block.
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/names.h"
#include "lesson/parse.h"
#include "lesson/question.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double USUAL_TOLERANCE = 0.05;

static void read_name(const struct step *step, struct question *question,
                      const struct fields *fields)
{
    const struct field *field = fields_find(fields, "name");
    question->name = field ? field_copy(field) : names_slug(question->text ? question->text : "");
    if (field && (strchr(field->value, ' ') || strlen(field->value) > NAME_MAX_BYTES))
        problems_add(fields->problems, field->line,
                     "'%.40s' cannot be a name: use one short word, such as slow-bar",
                     field->value);
    for (const struct question *other = step->questions; other < question; other++)
        if (strcasecmp(other->name, question->name) == 0)
            problems_add(fields->problems, question->line,
                         "the question on line %d is already named '%s'; give this one a 'name:' "
                         "of its own",
                         other->line, other->name);
}

static void refuse_bare_number(const struct formula *formula, const struct fields *fields, int line)
{
    if (!formula || formula->name_count > 0)
        return;
    const struct expr *expr = formula->expr;
    if (expr->count == 1 || (expr->count == 2 && expr->nodes[1].op == EXPR_NEGATE))
        problems_add(fields->problems, line,
                     "a bare number proves nothing: write the expression that works it out");
}

static void refuse_keys(const struct fields *fields, const char *const *keys, const char *kind)
{
    for (; *keys; keys++) {
        const struct field *field = fields_find(fields, *keys);
        if (field)
            problems_add(fields->problems, field->line, "a question with %s has no '%s'", kind,
                         *keys);
    }
}

static void read_choices(struct question *question, const struct fields *fields,
                         const struct scope *scope)
{
    refuse_keys(fields, (const char *const[]){"unit", "within", "mistake", NULL}, "choices");
    question->choices = parse_choices(fields, scope, "question", &question->choice_count);
    if (question->choice_count == 0)
        problems_add(fields->problems, fields->line,
                     "a question needs 'choice:' lines, or an 'answer:' line");
    else
        question->expected = parse_expected(fields, question->choices, question->choice_count);
    for (int i = 0; i < question->choice_count; i++)
        refuse_bare_number(question->choices[i].when, fields, fields->line);
}

static void read_tolerance(struct question *question, const struct fields *fields)
{
    const struct field *field = fields_find(fields, "within");
    question->relative = !field || text_ends_with(field->value, "%");
    question->within = USUAL_TOLERANCE;
    if (!field)
        return;
    char *number = mem_substring(field->value, strlen(field->value) - question->relative);
    struct error error;
    if (question->relative ? !number_parse(text_trim(number), false, &question->within, &error)
                           : !question_read_number(question, number, &question->within, &error))
        fields_fail(fields, field, &error);
    else if (question->within <= 0 || (question->relative && question->within >= 100))
        problems_add(fields->problems, field->line, "'within' must be above 0, and under 100%%");
    question->within /= question->relative ? 100 : 1;
    free(number);
}

static void read_slips(struct question *question, const struct fields *fields,
                       const struct scope *scope)
{
    struct slip *slip = NULL;
    for (const struct field *field = fields->list; field && field < fields->list + fields->count;
         field++) {
        if (field_is(field, "mistake")) {
            slip = MEM_APPEND(question->slips, question->slip_count);
            slip->value = parse_formula(fields, field->line, field->value, scope);
            slip->line = field->line;
        } else if (field_is(field, "reply") && slip && !slip->reply) {
            slip->reply = field_copy(field);
        } else if (field_is(field, "reply")) {
            problems_add(fields->problems, field->line,
                         "each 'reply' must follow a 'mistake:' line of its own");
        }
    }
    for (int i = 0; i < question->slip_count; i++)
        if (!question->slips[i].reply)
            problems_add(fields->problems, question->slips[i].line,
                         "this mistake needs a 'reply:' line");
}

static void read_answer(struct question *question, const struct fields *fields,
                        const struct scope *scope)
{
    const struct field *answer = fields_find(fields, "answer"), *unit = fields_find(fields, "unit"),
                       *expect = fields_find(fields, "expect");
    refuse_keys(fields, (const char *const[]){"choice", "when", NULL}, "an 'answer'");
    question->answer = parse_formula(fields, answer->line, answer->value, scope);
    refuse_bare_number(question->answer, fields, answer->line);
    const struct quantity *named =
        question->answer ? formula_quantity(question->answer, scope->scene) : NULL;
    question->unit = mem_string(unit ? unit->value : named ? named->unit : "");
    read_tolerance(question, fields);
    read_slips(question, fields, scope);
    struct error error;
    if (expect && !figure_parse(expect->value, &question->stated, &error))
        fields_fail(fields, expect, &error);
}

void parse_question(struct step *step, const struct piece *piece, struct problems *problems)
{
    static const char *const single[] = {"ask",  "explain", "name",   "with", "answer",
                                         "unit", "within",  "expect", NULL};
    static const char *const repeating[] = {"choice", "when", "reply", "mistake", NULL};
    if (step->question_count == STEP_MAX_QUESTIONS) {
        problems_add(problems, piece->line, "a step has a limit of %d questions",
                     STEP_MAX_QUESTIONS);
        return;
    }
    struct fields fields = fields_read(piece, &(struct block_keys){single, repeating}, problems);
    struct question *question = MEM_APPEND(step->questions, step->question_count);
    *question = (struct question){.text = field_copy(fields_require(&fields, "ask")),
                                  .setup = step->setup,
                                  .line = piece->line,
                                  .expected = -1,
                                  .has_expect = fields_find(&fields, "expect") != NULL};
    question->explanation = field_copy(fields_require(&fields, "explain"));
    read_name(step, question, &fields);
    const struct field *with = fields_find(&fields, "with");
    if (with)
        parse_with(step, &fields, with->line, with->value, &question->setup);
    struct scope scope = {step->setup.scene, .two_runs = true};
    (fields_find(&fields, "answer") ? read_answer : read_choices)(question, &fields, &scope);
    fields_free(&fields);
}
