// The challenge block.
#include "base/mem.h"
#include "base/text.h"
#include "lesson/parse.h"

#include <ctype.h>
#include <string.h>

// The unit to write after the number in a goal that compares one quantity with one number.
static const char *goal_unit(const struct scene *scene, const struct formula *goal,
                             const char *text)
{
    const struct expr *expr = goal->expr;
    bool plain = expr->count >= 3 && expr->count <= 4 && expr->nodes[0].op == EXPR_NAME &&
                 goal->names[0].kind == REFERS_TO_QUANTITY && goal->name_count == 1 &&
                 expr_is_comparison(expr->nodes[expr->count - 1].op) &&
                 isdigit((unsigned char)text[strlen(text) - 1]);
    return plain ? scene_quantity(scene, goal->names[0].table, goal->names[0].index)->unit : "";
}

// "settling_time < 1" reads "settling time under 1 s".
static char *readable(const struct scene *scene, const struct formula *goal, const char *text)
{
    static const char *const words[][2] = {
        {"<=", " at most "}, {">=", " at least "}, {"!=", " is not "}, {"==", " is "},
        {"=", " is "},       {"<", " under "},     {">", " over "},    {"_", " "}};
    const char *unit = goal_unit(scene, goal, text);
    struct buf spelled = {0}, label = {0};
    // Words suit a goal that starts with its subject, but not "1 < x < 2".
    int first = goal->expr->nodes[0].op == EXPR_NUMBER ? COUNT(words) - 1 : 0;
    while (*text) {
        int i = first;
        while (i < COUNT(words) && !text_starts_with(text, words[i][0]))
            i++;
        if (i < COUNT(words))
            buf_add(&spelled, words[i][1]);
        else
            buf_add_bytes(&spelled, text, 1);
        text += i < COUNT(words) ? strlen(words[i][0]) : 1;
    }
    outline_add_words(&label, buf_text(&spelled));
    if (*unit == '%')
        buf_add(&label, unit);
    else
        outline_add_words(&label, unit);
    buf_free(&spelled);
    return buf_take(&label);
}

// Reads a `goal` line, and the `label` that follows it before the next.
static struct goal read_goal(const struct fields *fields, const struct field *first,
                             const struct scope *scope)
{
    struct goal goal = {.condition = parse_formula(fields, first->line, first->value, scope)};
    const struct field *end = fields->list + fields->count;
    for (const struct field *field = first + 1; field < end && !field_is(field, "goal"); field++) {
        if (field_is(field, "label") && goal.label)
            problems_add(fields->problems, field->line, "the goal on line %d already has a label",
                         first->line);
        else if (field_is(field, "label"))
            goal.label = field_copy(field);
    }
    if (!goal.label && goal.condition && formula_has(goal.condition, REFERS_TO_MYSTERY))
        problems_add(fields->problems, first->line,
                     "a goal about a mystery needs a 'label:' that does not give it away");
    else if (!goal.label && goal.condition)
        goal.label = readable(scope->scene, goal.condition, first->value);
    return goal;
}

static void read_goals(struct step *step, const struct fields *fields)
{
    struct challenge *challenge = step->challenge;
    struct scope scope = {step->setup.scene, .mystery = &challenge->mystery};
    fields_require(fields, "goal");
    for (int i = 0; i < fields->count; i++) {
        const struct field *field = &fields->list[i];
        if (field_is(field, "goal"))
            *MEM_APPEND(challenge->goals, challenge->goal_count) = read_goal(fields, field, &scope);
        else if (field_is(field, "hint"))
            *MEM_APPEND(challenge->hints, challenge->hint_count) = field_copy(field);
        else if (field_is(field, "label") && !challenge->goals)
            problems_add(fields->problems, field->line, "'label' must follow a 'goal:' line");
    }
}

// The learner must be able to set what is asked for. With no `vary` line, that is what is offered.
static void read_settings(struct step *step, const struct fields *fields, const struct field *field,
                          struct change *change)
{
    if (parse_change(step->setup.scene, fields, field, change) && change->count == 0)
        problems_add(fields->problems, field->line, "expected NAME=VALUE");
    for (int i = 0; i < change->count; i++) {
        int param = change->settings[i].param;
        if (!step->vary_named)
            parse_include(step->vary, &step->vary_count, param);
        else if (!parse_has(step->vary, step->vary_count, param))
            problems_add(fields->problems, field->line,
                         "the learner cannot set '%s': add it to 'vary:'",
                         step->setup.scene->params[param].is.name);
    }
    struct setup changed = step->setup;
    struct error error;
    change_apply(change, &changed);
    if (!(step->broken & PART_SETUP) && !setup_check(&changed, &error))
        fields_fail(fields, field, &error);
}

void parse_challenge(struct step *step, const struct piece *piece, struct problems *problems)
{
    static const char *const single[] = {"task", "solution", "mystery", "explain", NULL};
    static const char *const repeating[] = {"goal", "label", "hint", NULL};
    struct fields fields = fields_read(piece, &(struct block_keys){single, repeating}, problems);
    struct challenge *challenge = step->challenge = mem_alloc(1, sizeof *challenge);
    challenge->line = piece->line;
    challenge->task = field_copy(fields_require(&fields, "task"));
    challenge->explanation = field_copy(fields_find(&fields, "explain"));

    const struct field *mystery = fields_find(&fields, "mystery");
    const struct field *solution = (mystery ? fields_find : fields_require)(&fields, "solution");
    int errors = problems->errors;
    if (mystery)
        read_settings(step, &fields, mystery, &challenge->mystery);
    if (solution || (mystery && problems->errors == errors))
        read_settings(step, &fields, solution ? solution : mystery, &challenge->solution);
    step->vary_named = true;
    read_goals(step, &fields);
    fields_free(&fields);
}
