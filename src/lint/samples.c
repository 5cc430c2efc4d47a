// Each sample starts at a random point. Newton's method, taking the shortest step each time, then
// moves it to where the premises hold, so no premise need be solved for any one symbol.
#include "lint/samples.h"

#include "base/mem.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 600, TRIES_FOR_NO_ZEROS = 100, MOST_ITERATIONS = 60 };

static const double ZERO = 1e-6, LARGEST = 1e6;

struct newton {
    struct unknowns *unknowns;
    const struct premises *premises;
    double *values;
    uint64_t timed;
    unsigned short seed[3];
    // The slopes of the premises so far, made orthonormal, and how far to go along each.
    double rows[PREMISES_MAX][UNKNOWNS_MAX], distances[PREMISES_MAX];
    int row_count;
};

static double side_value(struct unknowns *unknowns, const struct tex_node *node,
                         const double *values, double *size)
{
    double value = unknowns_value(unknowns, node, values);
    if (!size)
        return value;
    *size += fabs(value);
    for (const struct tex_node *term = node->first; term && node->kind == NODE_SUM;
         term = term->next)
        *size += fabs(unknowns_value(unknowns, term, values));
    return value;
}

struct relation_value relation_value(struct unknowns *unknowns, const struct relation *relation,
                                     const double *values)
{
    struct relation_value found = {0};
    found.left = side_value(unknowns, relation->left.node, values, &found.size);
    found.right = side_value(unknowns, relation->right.node, values, &found.size);
    double gap = found.left - found.right;
    enum word_meaning sign = relation->sign->meaning;
    found.excess = sign == MEANS_EQUAL                           ? fabs(gap)
                   : sign == MEANS_UNEQUAL                       ? -fabs(gap)
                   : sign == MEANS_LESS || sign == MEANS_AT_MOST ? gap
                                                                 : -gap;
    return found;
}

static double gap_of(struct newton *newton, const struct relation *premise)
{
    return side_value(newton->unknowns, premise->left.node, newton->values, NULL) -
           side_value(newton->unknowns, premise->right.node, newton->values, NULL);
}

// A positive unknown moves by its logarithm, so it stays positive. A large one moves in proportion.
static double moved(const struct newton *newton, int index, double value, double distance)
{
    return newton->premises->positive & unknown_bit(index)
               ? value * exp(distance)
               : value + distance * fmax(1, fabs(value));
}

static double slope(struct newton *newton, const struct relation *premise, int index)
{
    const double step = 1e-5, value = newton->values[index];
    newton->values[index] = moved(newton, index, value, step);
    double above = gap_of(newton, premise);
    newton->values[index] = moved(newton, index, value, -step);
    double below = gap_of(newton, premise);
    newton->values[index] = value;
    return (above - below) / (2 * step);
}

static double dot(const double *a, const double *b, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

// Gram and Schmidt. A premise that only repeats earlier ones adds no row.
static void add_row(struct newton *newton, const struct relation *premise, double change)
{
    int count = newton->unknowns->count;
    uint64_t uses = premise->left.uses | premise->right.uses;
    if (uses & newton->timed & unknowns_derivatives(newton->unknowns))
        uses = UINT64_MAX;
    double *row = newton->rows[newton->row_count];
    for (int i = 0; i < count; i++)
        row[i] = uses & unknown_bit(i) ? slope(newton, premise, i) : 0;
    double whole = sqrt(dot(row, row, count));
    for (int k = 0; k < newton->row_count; k++) {
        double along = dot(row, newton->rows[k], count);
        for (int i = 0; i < count; i++)
            row[i] -= along * newton->rows[k][i];
        change -= along * newton->distances[k];
    }
    newton->unknowns->look_ups += newton->row_count * count / 16;
    double length = sqrt(dot(row, row, count));
    if (!(length > 1e-5 * whole))
        return;
    for (int i = 0; i < count; i++)
        row[i] /= length;
    newton->distances[newton->row_count++] = change / length;
}

// Returns the worst relative error, or NaN. A broken inequality aims a little way inside itself.
static double linearise(struct newton *newton)
{
    double worst = 0;
    newton->row_count = 0;
    for (int i = 0; i < newton->premises->count; i++) {
        const struct relation *premise = &newton->premises->list[i];
        struct relation_value now = relation_value(newton->unknowns, premise, newton->values);
        double gap = now.left - now.right;
        enum word_meaning sign = premise->sign->meaning;
        bool strict = sign == MEANS_LESS || sign == MEANS_GREATER || sign == MEANS_UNEQUAL;
        if (isnan(gap))
            return NAN;
        if (sign == MEANS_EQUAL) {
            worst = fmax(worst, now.excess / (now.size + 1e-4));
            add_row(newton, premise, -gap);
        } else if (now.excess > (strict ? -ZERO : ZERO) * (now.size + 1e-4)) {
            double margin = (0.02 + 0.2 * erand48(newton->seed)) * (now.size + 0.01);
            worst = fmax(worst, 1);
            add_row(newton, premise,
                    -gap + (sign == MEANS_LESS || sign == MEANS_AT_MOST ? -margin : margin));
        }
    }
    return worst;
}

static void take_step(struct newton *newton)
{
    double length = sqrt(dot(newton->distances, newton->distances, newton->row_count));
    for (int i = 0; i < newton->unknowns->count; i++) {
        double distance = 0;
        for (int k = 0; k < newton->row_count; k++)
            distance += newton->distances[k] * newton->rows[k][i];
        newton->values[i] = moved(newton, i, newton->values[i], distance / fmax(1, length));
    }
}

// From 0.2 to 3, which takes an angle into every quadrant.
static void start_at_random(struct newton *newton)
{
    for (int i = 0; i < newton->unknowns->count; i++) {
        bool negative = erand48(newton->seed) < 0.5;
        negative &= !(newton->premises->positive & unknown_bit(i));
        newton->values[i] = (negative ? -0.2 : 0.2) * pow(15, erand48(newton->seed));
    }
}

// Differentiating leaves noise, so an error that has stopped falling need only be small.
static bool solve(struct newton *newton)
{
    double last = INFINITY;
    for (int i = 0; i < MOST_ITERATIONS; i++) {
        double error = linearise(newton);
        if (error < 1e-15 || (error < 1e-9 && error > 0.6 * last))
            return true;
        if (isnan(error) || newton->row_count == 0)
            return error < 1e-9;
        take_step(newton);
        last = error;
    }
    return false;
}

static bool is_moderate(const struct newton *newton)
{
    for (int i = 0; i < newton->unknowns->count; i++)
        if (!(fabs(newton->values[i]) < LARGEST) ||
            (newton->premises->positive & unknown_bit(i) && newton->values[i] < ZERO / 10))
            return false;
    return true;
}

static int zeros_in(struct newton *newton, const struct tex_node *node)
{
    bool factor = node->kind == NODE_SYMBOL || node->kind == NODE_CALL || node->kind == NODE_POWER;
    int count = factor && fabs(unknowns_value(newton->unknowns, node, newton->values)) < ZERO;
    for (const struct tex_node *child = node->first; child; child = child->next)
        count += zeros_in(newton, child);
    return count;
}

static int count_zeros(struct newton *newton)
{
    int count = 0;
    for (int i = 0; i < newton->premises->count; i++)
        count += zeros_in(newton, newton->premises->list[i].left.node) +
                 zeros_in(newton, newton->premises->list[i].right.node);
    return count;
}

// a x = b x holds where x is 0 too, but whoever cancels x means the other case. So only the samples
// with the fewest zeros are kept.
void samples_draw(struct samples *samples, struct unknowns *unknowns,
                  const struct premises *premises)
{
    double values[UNKNOWNS_MAX] = {0};
    struct newton *newton = mem_alloc(1, sizeof *newton);
    *newton = (struct newton){unknowns, premises, values, unknowns_timed(unknowns),
                              .seed = {0x330e, 0xabcd, 0x1234}};
    int fewest = INT_MAX;
    samples->count = 0;
    for (int try = 0; try < MOST_TRIES && unknowns->look_ups <= unknowns->look_up_limit; try++) {
        if (samples->count == SAMPLES_WANTED && (fewest == 0 || try >= TRIES_FOR_NO_ZEROS))
            break;
        start_at_random(newton);
        if (!solve(newton) || !is_moderate(newton))
            continue;
        int zeros = count_zeros(newton);
        if (zeros < fewest) {
            fewest = zeros;
            samples->count = 0;
        }
        if (zeros == fewest && samples->count < SAMPLES_WANTED)
            memcpy(samples->values[samples->count++], values, sizeof values);
    }
    free(newton);
}
