// From a file's outline to a lesson and its steps.
#include "lesson/parse.h"

#include "base/mem.h"
#include "base/quote.h"
#include "lesson/decode.h"
#include "lesson/fit.h"
#include "lesson/free_play.h"
#include "lesson/names.h"
#include "lesson/parse_model.h"
#include "lesson/why.h"
#include "scenes/catalog.h"
#include "scenes/none.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct lesson_parser {
    struct lesson *lesson;
    const struct scene *scene; // carries on from step to step; NULL after an unknown one
    bool scene_reported;       // its absence is one problem, not one a step
    struct problems *problems;
    enum lesson_depth depth;
};

static const struct scene *scene_from_path(const char *path, const char *name)
{
    struct error ignored;
    char *folder = names_of_folder(path);
    const struct scene *scene = scene_find(names_unnumbered(name), &ignored);
    scene = scene ? scene : scene_find(folder, &ignored);
    free(folder);
    return scene ? scene : &scene_none;
}

// The scene that a block names, or else the one that carries on; NULL if it is unknown.
static const struct scene *read_scene(const struct lesson_parser *parser,
                                      const struct fields *fields)
{
    const struct field *field = fields_find(fields, "scene");
    if (!field)
        return parser->scene;
    if (strcasecmp(field->value, scene_none.name) == 0)
        return &scene_none;
    struct nearest nearest = {.typed = field->value};
    for (int i = 0; i < parser->lesson->model_count; i++) {
        const struct model *model = parser->lesson->models[i];
        if (strcasecmp(model->scene.name, field->value) == 0)
            return model->broken ? NULL : &model->scene;
        nearest_offer(&nearest, model->scene.name);
    }
    struct error error;
    const struct scene *scene = scene_find(field->value, &error);
    if (scene)
        return scene;
    for (const struct scene *const *shipped = scene_list; *shipped; shipped++)
        nearest_offer(&nearest, (*shipped)->name);
    nearest_error(&nearest, "scene", &error);
    fields_fail(fields, field, &error);
    return NULL;
}

// NULL if there is none, or none that could be typed after `mechtutor open`.
static char *read_name(const struct fields *fields)
{
    const struct field *field = fields_find(fields, "name");
    if (!field || (!strpbrk(field->value, " /") && *field->value != '.' &&
                   !names_is_number(field->value) && strlen(field->value) <= NAME_MAX_BYTES))
        return field_copy(field);
    problems_add(fields->problems, field->line,
                 "'%.40s' cannot be a name: use one short word that is not a number, such as "
                 "first-swing",
                 field->value);
    return NULL;
}

static void read_lesson_block(struct lesson_parser *parser, const struct piece *piece)
{
    struct block_keys keys = {(const char *const[]){"name", "scene", "section", NULL},
                              (const char *const[]){NULL}};
    struct fields fields = fields_read(piece, &keys, parser->problems);
    char *name = read_name(&fields);
    if (name) {
        free(parser->lesson->name);
        parser->lesson->name = name;
    }
    free(parser->lesson->section);
    parser->lesson->section = field_copy(fields_find(&fields, "section"));
    parser->scene = read_scene(parser, &fields);
    fields_free(&fields);
}

static bool has_words(const struct markdown *block)
{
    return block->kind == MARKDOWN_PARAGRAPH || block->kind == MARKDOWN_HEADING;
}

// Whether it can be part of one paragraph.
static bool fits_summary(const struct markdown *block)
{
    for (int i = 0; block->kind == MARKDOWN_QUOTE && i < block->count; i++)
        if (!fits_summary(&block->children[i]))
            return false;
    return has_words(block) || block->kind == MARKDOWN_QUOTE || block->kind == MARKDOWN_RULE;
}

static void add_to_summary(struct markdown *summary, struct markdown *block)
{
    if (has_words(block) && summary->count)
        markdown_adopt(summary, &(struct markdown){.kind = MARKDOWN_TEXT, .text = mem_string(" ")});
    for (int i = 0; i < block->count; i++)
        if (has_words(block))
            markdown_adopt(summary, &block->children[i]);
        else
            add_to_summary(summary, &block->children[i]);
}

static const struct step *namesake(const struct lesson *lesson, int before, const char *name)
{
    for (int i = 0; i < before; i++)
        if (strcasecmp(lesson->steps[i].name, name) == 0)
            return &lesson->steps[i];
    return NULL;
}

// The name comes from the heading as written, marks and all, as it did when progress was saved.
static void name_step(struct lesson_parser *parser, struct step *step, const char *heading,
                      const struct fields *fields)
{
    char *given = read_name(fields);
    step->name = given ? given : names_slug(heading);
    const struct step *other = namesake(parser->lesson, parser->lesson->step_count - 1, step->name);
    if (!given && (other || names_is_number(step->name))) {
        char *slug = step->name;
        step->name = buf_format("%s-%d", other ? slug : "step", parser->lesson->step_count);
        free(slug);
        if (other)
            problems_warn(parser->problems, step->line,
                          "the step on line %d has the same title; give this one a 'name:', or "
                          "moving it will lose its progress",
                          other->line);
        other = namesake(parser->lesson, parser->lesson->step_count - 1, step->name);
    }
    if (other)
        problems_add(parser->problems, given ? fields_find(fields, "name")->line : step->line,
                     "the step on line %d is already named '%s'", other->line, step->name);
}

// `bytes` counts the TeX so far. False once a limit is passed.
static bool parse_equations(struct step *step, struct markdown *block, size_t *bytes,
                            struct problems *problems)
{
    for (int i = 0; i < block->count; i++)
        if (!parse_equations(step, &block->children[i], bytes, problems))
            return false;
    if (block->kind != MARKDOWN_EQUATION)
        return true;
    *bytes += strnlen(block->text, TEX_MAX_LENGTH);
    if (step->equation_count == STEP_MAX_EQUATIONS || *bytes > STEP_MAX_TEX)
        return problems_add(problems, block->line,
                            "a step has a limit of %d equations, and %d characters in them all",
                            STEP_MAX_EQUATIONS, STEP_MAX_TEX);
    *MEM_APPEND(step->equations, step->equation_count) = block;
    return true;
}

// Text goes into the step, and each fenced block of keys into its place in `fenced`.
static void sort_piece(struct step *step, struct piece *piece, const struct piece **fenced,
                       struct problems *problems)
{
    if (piece->kind == PIECE_LESSON || piece->kind == PIECE_MODEL)
        problems_add(problems, piece->line, "a %s block belongs above the first step",
                     outline_block_names[piece->kind]);
    else if (!step->why && why_starts(&piece->block))
        step->why = mem_alloc(1, sizeof *step->why);
    else if (piece->kind == PIECE_TEXT)
        markdown_adopt(step->why ? &step->why->text : &step->text, &piece->block);
    else if (fenced[piece->kind] && piece->kind != PIECE_QUESTION)
        problems_add(problems, piece->line, "this step already has a %s block, on line %d",
                     outline_block_names[piece->kind], fenced[piece->kind]->line);
    else
        fenced[piece->kind] = piece;
}

static void parse_part(struct step *step, enum step_part part, const struct piece *piece,
                       void (*parse)(struct step *, const struct piece *, struct problems *),
                       struct problems *problems)
{
    int errors = problems->errors;
    if (piece)
        parse(step, piece, problems);
    step->broken |= problems->errors > errors ? (unsigned)part : 0;
}

static bool needs_scene(const struct fields *fields, const struct piece **fenced)
{
    for (const struct field *field = fields->list; field && field < fields->list + fields->count;
         field++)
        if (!field_is(field, "name") && !field_is(field, "scene") && !field_is(field, "where") &&
            !field_is(field, "unit") && !field_is(field, "means"))
            return true;
    return fenced[PIECE_PREDICT] || fenced[PIECE_CHALLENGE];
}

// One step of text does not end the scene of those around it. NULL after a problem.
static const struct scene *scene_of_step(struct lesson_parser *parser, const struct step *step,
                                         const struct fields *fields, const struct piece **fenced)
{
    const struct scene *scene = read_scene(parser, fields);
    if (scene != &scene_none)
        return parser->scene = scene;
    if (!needs_scene(fields, fenced))
        return scene;
    if (!parser->scene_reported)
        problems_add(parser->problems, step->line,
                     "this step has no scene: add a line such as 'scene: %s' to a simulation block",
                     scene_list[0]->name);
    parser->scene_reported = true;
    return NULL;
}

static void read_fenced(struct lesson_parser *parser, struct step *step, const char *heading,
                        const struct piece **fenced)
{
    struct problems *problems = parser->problems;
    struct fields fields = parse_simulation_fields(fenced[PIECE_SIMULATION], problems);
    const struct scene *scene = scene_of_step(parser, step, &fields, fenced);
    scene = fit_read_scene(parser->lesson, scene, &fields);
    // A line that could not be read may have been a setting.
    step->broken = fields.lost || !scene ? PART_SETUP : 0;
    name_step(parser, step, heading, &fields);
    if (scene) {
        step->setup = setup_default(scene);
        parse_simulation(step, &fields);
        parse_symbols(step, &fields);
        parse_part(step, PART_QUESTION, fenced[PIECE_PREDICT], parse_prediction, problems);
        parse_part(step, PART_QUESTION, fenced[PIECE_CHALLENGE], parse_challenge, problems);
        if (parser->depth == LESSON_WHOLE)
            parse_part(step, PART_CLAIMS, fenced[PIECE_FIGURES], parse_claims, problems);
        parse_defaults(step);
    }
    fields_free(&fields);
}

static void read_step(struct lesson_parser *parser, struct piece *pieces, int count)
{
    struct step *step = MEM_APPEND(parser->lesson->steps, parser->lesson->step_count);
    step->title = outline_title(pieces);
    step->line = pieces->line;
    const struct piece *fenced[PIECE_TEXT] = {0};
    for (int i = 1; i < count; i++)
        sort_piece(step, &pieces[i], fenced, parser->problems);
    bool whole = parser->depth == LESSON_WHOLE;
    if (whole)
        parse_equations(step, &step->text, &(size_t){0}, parser->problems);
    read_fenced(parser, step, pieces->text, fenced);
    for (int i = 1; i < count && step->setup.scene; i++)
        if (pieces[i].kind == PIECE_QUESTION)
            parse_part(step, PART_QUESTION, &pieces[i], parse_question, parser->problems);
    if (whole && fenced[PIECE_GLOSSARY])
        parse_glossary(step, fenced[PIECE_GLOSSARY], parser->problems);
    if (whole)
        why_parse(step, parser->problems);
    if (fenced[PIECE_PREDICT] && fenced[PIECE_CHALLENGE])
        problems_add(parser->problems, fenced[PIECE_CHALLENGE]->line,
                     "a step has a prediction or a challenge, not both; start a new step");
}

// A step of text alone. The first piece is room for its heading.
static void read_introduction(const struct lesson_parser *parser, struct piece *pieces, int count)
{
    pieces[0] = (struct piece){PIECE_STEP, pieces[1].line, "Introduction",
                               markdown_read_spans("Introduction")};
    read_step(&(struct lesson_parser){parser->lesson, &scene_none, false, parser->problems,
                                      parser->depth},
              pieces, count);
    // It is named last, so that it takes no name from a step with a heading. No step can have this.
    free(parser->lesson->steps->name);
    parser->lesson->steps->name = mem_string(".");
}

static void name_introduction(struct lesson *lesson)
{
    char *name = mem_string("introduction");
    for (int tries = 0; namesake(lesson, lesson->step_count, name);) {
        free(name);
        name = buf_format("introduction-%d", ++tries);
    }
    free(lesson->steps->name);
    lesson->steps->name = name;
}

// Prose alone is all summary, as in the first format, whose steps must keep their numbers.
// With anything else, what follows the first paragraph is a step. Returns whether there is one.
static bool read_opening(struct lesson_parser *parser, struct piece *pieces, int count)
{
    struct lesson *lesson = parser->lesson;
    bool prose = true;
    for (int i = 0; i < count; i++)
        prose &= pieces[i].kind != PIECE_TEXT || fits_summary(&pieces[i].block);
    struct outline rest = {mem_alloc((size_t)count + 1, sizeof *pieces), 1};
    for (struct piece *piece = pieces; piece < pieces + count; piece++) {
        bool leads = !lesson->summary.count && rest.count == 1;
        if (piece->kind == PIECE_TITLE) {
            lesson->title = outline_title(piece);
        } else if (piece->kind == PIECE_LESSON) {
            read_lesson_block(parser, piece);
        } else if (piece->kind == PIECE_MODEL) {
            continue;
        } else if (piece->kind != PIECE_TEXT) {
            problems_add(parser->problems, piece->line,
                         "this belongs in a step: put a '## Heading' above it");
        } else if (prose || (leads && piece->block.kind == MARKDOWN_PARAGRAPH)) {
            add_to_summary(&lesson->summary, &piece->block);
        } else {
            rest.pieces[rest.count++] = *piece;
            piece->block = (struct markdown){0};
        }
    }
    if (!prose)
        read_introduction(parser, rest.pieces, rest.count);
    outline_free(&rest);
    return !prose;
}

static int next_step(const struct outline *outline, int from)
{
    while (from < outline->count && outline->pieces[from].kind != PIECE_STEP)
        from++;
    return from;
}

// The first is the lesson's scene, unless another is named.
static void read_model(struct lesson_parser *parser, const struct piece *piece)
{
    struct lesson *lesson = parser->lesson;
    if (lesson->model_count == LESSON_MAX_MODELS) {
        problems_add(parser->problems, piece->line, "a lesson has a limit of %d models",
                     LESSON_MAX_MODELS);
        return;
    }
    struct model *model = parse_model(piece, parser->problems);
    for (int i = 0; i < lesson->model_count; i++)
        if (*model->scene.name && strcasecmp(lesson->models[i]->scene.name, model->scene.name) == 0)
            problems_add(parser->problems, piece->line,
                         "the model on line %d is already named '%s'", lesson->models[i]->line,
                         model->scene.name);
    bool first = lesson->model_count == 0;
    char *address = buf_format("%s%s%s%s", strchr(lesson->path, '/') ? "" : "./", lesson->path,
                               first ? "" : ":", first ? "" : model->scene.name);
    model->scene.address = model_keep(model, quote_shell_word(address));
    free(address);
    lesson->models = mem_grow((void *)lesson->models, (size_t)lesson->model_count, sizeof(void *));
    lesson->models[lesson->model_count++] = model;
    if (first)
        parser->scene = model->broken ? NULL : &model->scene;
}

static void add_free_play(struct lesson_parser *parser, const struct model *model)
{
    char *text = free_play_text(model);
    struct outline outline = outline_read(text, parser->problems);
    read_step(parser, outline.pieces, outline.count);
    struct step *step = &parser->lesson->steps[parser->lesson->step_count - 1];
    step->generated = true;
    step->line = model->line;
    outline_free(&outline);
    free(text);
}

static void read_outline(struct lesson_parser *parser, const struct outline *outline)
{
    int start = next_step(outline, 0);
    for (int i = 0; i < start; i++)
        if (outline->pieces[i].kind == PIECE_MODEL)
            read_model(parser, &outline->pieces[i]);
    bool introduced = start > 0 && read_opening(parser, outline->pieces, start);
    for (int i = 0; start == outline->count && i < parser->lesson->model_count; i++)
        if (parser->problems->errors == 0)
            add_free_play(parser, parser->lesson->models[i]);
    if (start == outline->count && parser->lesson->model_count == 0)
        problems_add(parser->problems, 1, "there are no steps: each starts with '## Heading'");
    for (int end; start < outline->count; start = end) {
        if (parser->lesson->step_count == LESSON_MAX_STEPS) {
            problems_add(parser->problems, outline->pieces[start].line,
                         "a lesson has a limit of %d steps", LESSON_MAX_STEPS);
            for (int i = 0; i < LESSON_MAX_STEPS; i++)
                parser->lesson->steps[i].broken |= PART_SETUP; // so that lint refuses at once
            break;
        }
        end = next_step(outline, start + 1);
        read_step(parser, &outline->pieces[start], end - start);
    }
    if (introduced)
        name_introduction(parser->lesson);
}

struct lesson *lesson_parse(const char *bytes, size_t length, const char *path,
                            enum lesson_depth depth, struct problems *problems)
{
    struct lesson *lesson = mem_alloc(1, sizeof *lesson);
    lesson->summary.kind = MARKDOWN_PARAGRAPH;
    lesson->path = mem_string(path);
    lesson->name = names_of_lesson(path);
    struct lesson_parser parser = {lesson, scene_from_path(path, lesson->name), false, problems,
                                   depth};
    char *text = decode_text(bytes, length);
    if (!text) {
        problems_add(problems, 1,
                     "this system cannot convert the file's encoding; save it as UTF-8");
        text = mem_string("");
    }
    struct outline outline = outline_read(text, problems);
    read_outline(&parser, &outline);
    lesson->title = lesson->title ? lesson->title : mem_string(lesson->name);
    outline_free(&outline);
    free(text);
    return lesson;
}
