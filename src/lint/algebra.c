#include "lint/algebra.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/why.h"
#include "lint/samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct derivation {
    const struct step *step;
    struct algebra *algebra;
    struct problems *problems;
    int line, premise_line; // of the equation in hand, and of the latest premise

    struct tex **trees; // private copies, since reading unknowns rewrites them
    int tree_count;
    struct unknowns unknowns;
    struct premises premises, domain; // the domain is among the premises, and outlasts them
    uint64_t seen;                    // the unknowns that have appeared
    uint64_t defined;                 // those that are alone on the left of a premise
    int redefined_line;               // where one was so for a second time; or 0
    bool zero_stated;                 // a premise says that something is 0
    struct samples samples;
    bool stale;   // the samples are from before the latest premise or unknown
    bool stopped; // by a problem that leaves nothing to check against
};

enum chain_role { CHAIN_FOLLOWS, CHAIN_GIVEN, CHAIN_DOMAIN };

// A relation with its sides as they are shown.
struct statement {
    struct relation relation;
    const char *left, *right;
    bool opens; // it is the first of its chain
};

static void stop(struct derivation *derivation, int line, const char *why)
{
    if (!derivation->stopped)
        problems_add(derivation->problems, line, "%s", why);
    derivation->stopped = true;
}

static bool within_limits(struct derivation *derivation)
{
    const struct unknowns *unknowns = &derivation->unknowns;
    if (unknowns->overflowed)
        stop(derivation, derivation->line, "a Why has a limit of 64 symbols and derivatives");
    if (unknowns->look_ups > unknowns->look_up_limit)
        stop(derivation, derivation->line,
             "by here the lesson's algebra is too much work to check; start afresh more often, "
             "with '% anew'");
    return !derivation->stopped;
}

// Two formulas for one symbol often agree only where some term is 0, and any slip in that term
// would then pass.
static void warn_of_forced_zero(struct derivation *derivation)
{
    for (int i = 0; i < derivation->unknowns.count; i++) {
        if (!derivation->redefined_line || derivation->zero_stated ||
            fabs(derivation->samples.values[0][i]) > 1e-6)
            continue;
        problems_warn(
            derivation->problems, derivation->redefined_line,
            "this and an earlier formula for the same symbol agree only where %.40s is 0; "
            "if it replaces that one, mark it '%% anew'",
            derivation->unknowns.list[i].shown);
        derivation->redefined_line = 0;
    }
}

static bool resample(struct derivation *derivation)
{
    if (!derivation->stale || !within_limits(derivation))
        return !derivation->stopped;
    samples_draw(&derivation->samples, &derivation->unknowns, &derivation->premises);
    derivation->stale = false;
    if (within_limits(derivation) && derivation->samples.count < SAMPLES_LEAST)
        stop(derivation, derivation->premise_line,
             "no real values were found that fit all that is given up to here; check the signs, "
             "or start a new case with '% anew'");
    if (!derivation->stopped)
        warn_of_forced_zero(derivation);
    return !derivation->stopped;
}

// Whether the scene has this symbol for something that cannot be negative.
static bool is_positive(const struct step *step, const char *symbol)
{
    const struct scene *scene = step->setup.scene;
    if (!scene)
        return false;
    for (int i = 0; i < scene->param_count; i++)
        if (strcmp(scene->params[i].is.symbol, symbol) == 0)
            return scene->params[i].valid.low >= 0;
    double constants[SCENE_MAX_VALUES] = {0};
    for (int i = 0; i < scene->constant_count; i++)
        if (strcmp(scene->constants[i].symbol, symbol) == 0) {
            scene->derive(&step->setup, constants);
            return constants[i] > 0 && strcmp(scene->constants[i].unit, "rad") != 0;
        }
    return false;
}

static struct expression read_side(struct derivation *derivation, struct tex *tex,
                                   const struct tex_node *node)
{
    struct unknowns *unknowns = &derivation->unknowns;
    int before = unknowns->count;
    struct expression side = unknowns_read(unknowns, tex, node);
    for (int i = before; i < unknowns->count; i++) {
        uint64_t bit = is_positive(derivation->step, unknowns->list[i].key) ? unknown_bit(i) : 0;
        derivation->premises.positive |= bit;
        derivation->domain.positive |= bit;
        derivation->stale = true;
    }
    return side;
}

static bool is_zero(struct expression side)
{
    return side.node->kind == NODE_NUMBER && side.node->value == 0;
}

static void add_premise(struct derivation *derivation, struct premises *premises,
                        const struct relation *relation)
{
    enum word_meaning sign = relation->sign->meaning;
    int positive = sign == MEANS_GREATER && is_zero(relation->right)
                       ? unknowns_alone(relation->left)
                   : sign == MEANS_LESS && is_zero(relation->left) ? unknowns_alone(relation->right)
                                                                   : -1;
    if (positive >= 0 && derivation->unknowns.list[positive].order == 0)
        premises->positive |= unknown_bit(positive);
    else if (premises->count < PREMISES_MAX)
        premises->list[premises->count++] = *relation;
    else
        stop(derivation, derivation->line,
             "a Why has a limit of 64 premises at once; start afresh with '% anew'");
    derivation->premise_line = derivation->line;
    derivation->stale = true;
}

static void rely_on(struct derivation *derivation, const struct relation *relation)
{
    add_premise(derivation, &derivation->premises, relation);
    int subject = unknowns_alone(relation->left);
    if (subject < 0 || relation->sign->meaning != MEANS_EQUAL)
        return;
    if (is_zero(relation->right)) // the case of no damping, say
        derivation->premises.positive &= ~unknown_bit(subject);
    if (derivation->defined & unknown_bit(subject))
        derivation->redefined_line = derivation->line;
    derivation->defined |= unknown_bit(subject);
    derivation->zero_stated |= is_zero(relation->right);
    unknowns_offer_formula(&derivation->unknowns, subject, relation->right);
}

// Half a unit in the last place of a side that is one decimal number; otherwise 0.
static double rounding_of(const struct tex_node *node, const char *shown)
{
    while ((node->kind == NODE_SUM || node->kind == NODE_PRODUCT) && !node->first->next)
        node = node->first;
    const char *point = node->kind == NODE_NUMBER ? strpbrk(shown, ".,") : NULL;
    return point ? 0.5 * pow(10, -(double)strspn(point + 1, "0123456789")) : 0;
}

static void report_false(struct derivation *derivation, const struct statement *statement,
                         const double *values)
{
    const struct relation *relation = &statement->relation;
    struct unknowns *unknowns = &derivation->unknowns;
    struct relation_value found = relation_value(unknowns, relation, values);
    uint64_t uses = relation->left.uses | relation->right.uses;
    uint64_t worked_out = unknowns_timed(unknowns) & unknowns_derivatives(unknowns);
    struct buf with = {0};
    for (int i = 0; i < unknowns->count; i++)
        if (uses & ~worked_out & unknown_bit(i))
            buf_addf(&with, "%s%s = %s", with.length ? ", " : ", with ", unknowns->list[i].shown,
                     number_rounded(values[i], 4).text);
    int digits = found.excess < 1e-3 * found.size ? 8 : 4;
    problems_add(
        derivation->problems, derivation->line,
        "this '%s' does not follow: %.70s is %s and %.70s is %s%.150s; %s", relation->sign->ascii,
        statement->left, isnan(found.left) ? "not real" : number_rounded(found.left, digits).text,
        statement->right,
        isnan(found.right) ? "not real" : number_rounded(found.right, digits).text, buf_text(&with),
        "mend it, mark a premise with '% given', or limit the values, as in '% x > 0'");
    buf_free(&with);
}

// A plain miss at one sample is enough. A slight one may be rounding, unless it is common.
static enum standing prove(struct derivation *derivation, const struct statement *statement)
{
    const struct relation *relation = &statement->relation;
    const struct samples *samples = &derivation->samples;
    enum word_meaning sign = relation->sign->meaning;
    bool strict = sign == MEANS_LESS || sign == MEANS_GREATER || sign == MEANS_UNEQUAL;
    double allowed = sign != MEANS_EQUAL
                         ? 0
                         : fmax(rounding_of(relation->left.node, statement->left),
                                rounding_of(relation->right.node, statement->right));
    int real = 0, misses = 0, shown = 0;
    bool plain = false;
    for (int i = 0; i < samples->count && !plain; i++) {
        struct relation_value found =
            relation_value(&derivation->unknowns, relation, samples->values[i]);
        double excess = found.excess - allowed, slight = 1e-7 * found.size + 1e-10;
        real += !isnan(excess);
        plain = excess > 1e-3 * found.size + 1e-5;
        if (excess > (strict ? -1e-12 * found.size : slight) || (strict && excess == 0)) {
            misses++;
            shown = i;
        }
    }
    if (!within_limits(derivation))
        return STANDING_UNCHECKED;
    if (!plain && real > 0 && 4 * misses <= real)
        return real < SAMPLES_LEAST / 2 ? STANDING_UNCHECKED : STANDING_PROVED;
    report_false(derivation, statement, samples->values[shown]);
    return STANDING_FALSE;
}

static bool can_check(struct derivation *derivation, const struct relation *relation)
{
    enum word_meaning sign = relation->sign->meaning;
    return (word_is(relation->sign, "=") || word_is(relation->sign, "\\equiv") ||
            (sign >= MEANS_LESS && sign <= MEANS_UNEQUAL)) &&
           unknowns_can_work_out(&derivation->unknowns, relation->left) &&
           unknowns_can_work_out(&derivation->unknowns, relation->right);
}

static enum standing judge(struct derivation *derivation, const struct statement *statement,
                           enum chain_role role)
{
    const struct relation *relation = &statement->relation;
    const struct unknowns *unknowns = &derivation->unknowns;
    if (!within_limits(derivation) || !can_check(derivation, relation))
        return STANDING_UNCHECKED;
    uint64_t fresh = (relation->left.uses | relation->right.uses) & ~derivation->seen;
    derivation->seen |= fresh;
    uint64_t derivatives = unknowns_derivatives(unknowns);
    bool equality = relation->sign->meaning == MEANS_EQUAL;
    bool defines = statement->opens && equality && unknowns_alone(relation->left) >= 0 &&
                   relation->left.uses & fresh & ~derivatives & ~relation->right.uses;
    // A given range, such as 0 < x < 1, is given whole.
    if (defines || (role == CHAIN_GIVEN && (statement->opens || !equality))) {
        rely_on(derivation, relation);
        return STANDING_GIVEN;
    }
    if (fresh & derivatives & ~unknowns_timed(unknowns)) {
        rely_on(derivation, relation);
        return STANDING_UNCHECKED;
    }
    return resample(derivation) ? prove(derivation, statement) : STANDING_UNCHECKED;
}

static void limit_domain(struct derivation *derivation, const struct relation *relation)
{
    if (relation->sign->meaning == MEANS_EQUAL || !can_check(derivation, relation)) {
        problems_add(derivation->problems, derivation->line,
                     "a note after %% can limit values only with an inequality; show the learner "
                     "any other premise");
        return;
    }
    add_premise(derivation, &derivation->premises, relation);
    add_premise(derivation, &derivation->domain, relation);
}

static void record(struct derivation *derivation, const struct statement *statement,
                   enum standing standing)
{
    struct algebra *algebra = derivation->algebra;
    *MEM_APPEND(algebra->entries, algebra->count) = (struct algebra_entry){
        standing, derivation->line,
        buf_format("%s %s %s", statement->left, statement->relation.sign->ascii, statement->right)};
    algebra->totals[standing]++;
}

// A side may be in two relations, and can be read only once.
struct sides {
    struct side {
        struct expression expression;
        char *shown;
    } * list;
    int count;
};

static struct side side_of(struct derivation *derivation, struct sides *sides, struct tex *tex,
                           const struct tex_node *node)
{
    for (int i = sides->count - 1; i >= 0; i--)
        if (sides->list[i].expression.node == node)
            return sides->list[i];
    struct side side = {.shown = unknowns_show(node)};
    side.expression = read_side(derivation, tex, node);
    return *MEM_APPEND(sides->list, sides->count) = side;
}

// False if it has no relation.
static bool read_source(struct derivation *derivation, const char *source, enum chain_role role)
{
    struct tex *tex = *MEM_APPEND(derivation->trees, derivation->tree_count) = tex_read(source);
    struct sides sides = {0};
    int count = 0;
    struct tex_relation *found = tex_list_relations(tex, &count);
    for (int i = 0; i < count; i++) {
        struct side left = side_of(derivation, &sides, tex, found[i].left);
        struct side right = side_of(derivation, &sides, tex, found[i].right);
        bool defines =
            strcmp(found[i].sign, ":=") == 0 || strcmp(found[i].sign, "\\triangleq") == 0;
        struct statement statement = {
            {left.expression, right.expression, word_find(defines ? "=" : found[i].sign)},
            left.shown,
            right.shown,
            defines || !found[i].continues};
        enum chain_role own = defines ? CHAIN_GIVEN : found[i].implied ? CHAIN_FOLLOWS : role;
        if (role == CHAIN_DOMAIN)
            limit_domain(derivation, &statement.relation);
        else
            record(derivation, &statement, judge(derivation, &statement, own));
    }
    for (int i = 0; i < sides.count; i++)
        free(sides.list[i].shown);
    free(sides.list);
    free(found);
    return count > 0;
}

// Premises that nothing was proved from must still agree with each other.
static void finish_case(struct derivation *derivation)
{
    if (derivation->premises.count > 0)
        resample(derivation);
}

static void start_anew(struct derivation *derivation)
{
    finish_case(derivation);
    derivation->premises = derivation->domain;
    derivation->seen = derivation->defined = 0;
    derivation->redefined_line = 0;
    derivation->zero_stated = false;
    derivation->stale = true;
    unknowns_forget_formulas(&derivation->unknowns);
}

static enum chain_role read_notes(struct derivation *derivation, const char *notes)
{
    enum chain_role role = CHAIN_FOLLOWS;
    char *copy = mem_string(notes), *rest = NULL;
    for (char *note = strtok_r(copy, ";", &rest); note; note = strtok_r(NULL, ";", &rest)) {
        note = text_trim(note);
        if (strcasecmp(note, "anew") == 0)
            start_anew(derivation);
        if (strcasecmp(note, "anew") == 0 || strcasecmp(note, "given") == 0)
            role = CHAIN_GIVEN;
        else if (*note && !read_source(derivation, note, CHAIN_DOMAIN))
            problems_add(derivation->problems, derivation->line,
                         "'%.40s' is not a note: after %% write given, anew or an inequality such "
                         "as m > 0, with ';' between them",
                         note);
    }
    free(copy);
    return role;
}

void algebra_check(const struct step *step, struct algebra *algebra, struct problems *problems)
{
    if (!step->why || algebra->work > ALGEBRA_MAX_WORK)
        return;
    struct derivation *derivation = mem_alloc(1, sizeof *derivation);
    derivation->step = step;
    derivation->algebra = algebra;
    derivation->problems = problems;
    derivation->stale = true;
    derivation->unknowns.look_up_limit = ALGEBRA_MAX_WORK - algebra->work;
    for (int i = 0; i < step->why->equation_count; i++) {
        const struct markdown *block = step->why->equations[i];
        derivation->line = block->line;
        read_source(derivation, block->text,
                    block->info ? read_notes(derivation, block->info) : CHAIN_FOLLOWS);
    }
    finish_case(derivation);
    algebra->work += derivation->unknowns.look_ups;
    for (int i = 0; i < derivation->tree_count; i++)
        tex_free(derivation->trees[i]);
    free(derivation->trees);
    unknowns_free(&derivation->unknowns);
    free(derivation);
}

void algebra_free(struct algebra *algebra)
{
    for (int i = 0; i < algebra->count; i++)
        free(algebra->entries[i].text);
    free(algebra->entries);
    *algebra = (struct algebra){0};
}
