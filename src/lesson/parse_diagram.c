// The diagram block of a Why.
#include "base/file.h"
#include "base/mem.h"
#include "base/number.h"
#include "lesson/illustration.h"
#include "lesson/parse.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LEAST_ROWS = 5, USUAL_ROWS = 12, MOST_ROWS = 20 };

static const char *const single[] = {"caption", "show", "with", "moment", "scene", "rows", NULL};
static const char *const repeating[] = {"draw", NULL};

static bool starts_with_key(const char *line, const char *const *keys)
{
    for (; *keys; keys++)
        if (strncasecmp(line, *keys, strlen(*keys)) == 0 && line[strlen(*keys)] == ':')
            return true;
    return false;
}

// A block of this name with none of the keys is a picture made of characters.
bool illustration_is_meant(const struct markdown *block)
{
    if (block->kind != MARKDOWN_CODE_BLOCK || !block->info ||
        strcasecmp(block->info, "diagram") != 0)
        return false;
    for (const char *line = block->text; *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \n");
        if (starts_with_key(line, single) || starts_with_key(line, repeating))
            return true;
    }
    return false;
}

static void read_show(struct illustration *illustration, const struct fields *fields,
                      const struct field *field)
{
    char **words = fields_split(fields, field->line, field->value);
    struct error error;
    illustration->overlays = 0;
    for (char **word = words; *word; word++)
        if (strcasecmp(*word, "none") != 0 &&
            !parse_overlay(illustration->setup.scene, *word, &illustration->overlays, &error))
            fields_fail(fields, field, &error);
    file_list_free(words);
}

static bool read_field(struct illustration *illustration, const struct field *field,
                       struct error *error)
{
    if (field_is(field, "moment"))
        return parse_moment(field->value, illustration->setup.duration, &illustration->moment,
                            error);
    if (field_is(field, "scene"))
        return (illustration->shapes_alone = strcasecmp(field->value, "none") == 0) ||
               error_set(error, "a diagram has its step's scene, or 'scene: none'");
    if (field_is(field, "rows")) {
        long rows = USUAL_ROWS;
        bool ok = number_parse_whole(field->value, "rows", LEAST_ROWS, MOST_ROWS, &rows, error);
        illustration->rows = (int)rows;
        return ok;
    }
    if (!field_is(field, "draw"))
        return true;
    struct sketch *sketch = MEM_APPEND(illustration->sketches, illustration->sketch_count);
    sketch->line = field->line;
    struct formula_reader reader = {&(struct scope){.scene = illustration->setup.scene},
                                    &illustration->names};
    struct expr_names names = formula_names(&reader);
    return sketch_parse(sketch, field->value, &names, error) &&
           (sketch->kind != SKETCH_TRAIL ||
            error_set(error,
                      "a diagram's shapes are of one moment, so only a model draws a trail"));
}

void illustration_parse(struct illustration *illustration, const struct step *step,
                        const struct markdown *block, struct problems *problems)
{
    int errors = problems->errors;
    struct fields fields = fields_read(&(struct piece){.line = block->line, .text = block->text},
                                       &(struct block_keys){single, repeating}, problems);
    *illustration =
        (struct illustration){block, field_copy(fields_require(&fields, "caption")), step->setup,
                              .overlays = step->overlays, .rows = USUAL_ROWS};
    const struct field *with = fields_find(&fields, "with"), *show = fields_find(&fields, "show");
    if (with)
        parse_with(step, &fields, with->line, with->value, &illustration->setup);
    if (show)
        read_show(illustration, &fields, show);
    struct error error;
    for (int i = 0; i < fields.count; i++)
        if (!read_field(illustration, &fields.list[i], &error))
            fields_fail(&fields, &fields.list[i], &error);
    if (illustration->shapes_alone && illustration->sketch_count == 0)
        problems_add(problems, block->line, "with 'scene: none', a diagram needs a 'draw:' line");
    illustration->broken = step->broken || problems->errors > errors;
    if (!illustration->broken && setup_steps(&illustration->setup) > ILLUSTRATION_MAX_STEPS)
        illustration->broken = !problems_add(
            problems, block->line,
            "a diagram's run has a limit of %d simulated steps; shorten it, as in 'with: time=1'",
            ILLUSTRATION_MAX_STEPS);
    fields_free(&fields);
}

void illustration_free(struct illustration *illustration)
{
    for (int i = 0; i < illustration->sketch_count; i++)
        sketch_free(&illustration->sketches[i]);
    free(illustration->sketches);
    free(illustration->names.names);
    free(illustration->caption);
}
