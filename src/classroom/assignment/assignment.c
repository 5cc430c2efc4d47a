#include "classroom/assignment/assignment.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"
#include "classroom/assignment/identify_parse.h"
#include "classroom/own/own_exercise.h"
#include "lesson/decode.h"
#include "lesson/fields.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ASSIGNMENT_MAX_BYTES = 1 << 20, ASSIGNMENT_MAX_TASKS = 50 };

// A lesson's own blocks are here only so that they can be refused.
enum assignment_block { BLOCK_ASSIGNMENT, BLOCK_IDENTIFY, BLOCK_LESSON, BLOCK_SIMULATION };
static const char *const block_names[] = {"assignment", "identify", "lesson", "simulation", NULL};

struct assignment_parser {
    struct assignment *assignment;
    const struct exercise **exercises;
    struct problems *problems;
};

static bool is_block(const struct piece *piece, enum assignment_block block)
{
    return (int)piece->kind == (int)block;
}

// Each is a column of the marks, so exercises and tasks share their names.
static bool is_new(const struct assignment *assignment, const char *name, struct error *error)
{
    bool taken = false;
    for (int i = 0; i < assignment->exercises.count; i++)
        taken |= strcasecmp(assignment->exercises.items[i]->name, name) == 0;
    for (int i = 0; i < assignment->task_count; i++)
        taken |= strcasecmp(assignment->tasks[i].name, name) == 0;
    return !taken || error_set(error, "the assignment already has '%s'", name);
}

// A name with a slash is LESSON/NAME unless it leads to a teacher's folder or starts like a path.
static const struct exercise *find_exercise(struct assignment *assignment, const char *name,
                                            struct error *error)
{
    struct exercise_set built_in = exercise_set_built_in();
    int index = exercise_find(built_in, name, error);
    char *path = buf_format("%s%s", *name == '/' ? "" : assignment->folder, name);
    if (*name == '.' || *name == '/' ||
        ((index < 0 || strchr(name, '/')) && own_exercise_is_folder(path))) {
        *MEM_APPEND(assignment->own_folders, assignment->own_count) = path;
        return own_exercise_load(path, error);
    }
    free(path);
    return index >= 0 ? built_in.items[index] : NULL;
}

// NAME or PATH, which may have spaces in it, and then perhaps a number.
static bool read_exercise(struct assignment_parser *parser, char *value, struct error *error)
{
    struct assignment *assignment = parser->assignment;
    double points = 1;
    char *space = strrchr(value, ' ');
    if (space && (strchr("0123456789+-.,", space[1]) || !strchr(value, '/'))) {
        *space = '\0';
        if (!identify_parse_points(space + 1, &points, error))
            return error_set(error, "%s; a line is 'exercise: NAME POINTS'", error->text);
    }
    const struct exercise *exercise = find_exercise(assignment, value, error);
    if (!exercise || !is_new(assignment, exercise->name, error)) {
        own_exercise_free(exercise);
        return false;
    }
    int count = assignment->exercises.count;
    *MEM_APPEND(assignment->points, count) = points;
    *MEM_APPEND(parser->exercises, assignment->exercises.count) = exercise;
    assignment->exercises.items = parser->exercises;
    return true;
}

static void read_exercises(struct assignment_parser *parser, const struct piece *piece)
{
    struct block_keys keys = {(const char *const[]){NULL}, (const char *const[]){"exercise", NULL}};
    struct fields fields = fields_read(piece, &keys, parser->problems);
    struct error error;
    for (int i = 0; i < fields.count; i++)
        if (!read_exercise(parser, fields.list[i].value, &error))
            fields_fail(&fields, &fields.list[i], &error);
    fields_free(&fields);
}

static void read_task(struct assignment_parser *parser, const struct piece *piece)
{
    struct assignment *assignment = parser->assignment;
    struct identify_task task;
    struct error error;
    if (identify_parse(&task, piece, assignment->folder, parser->problems) &&
        (is_new(assignment, task.name, &error) ||
         problems_add(parser->problems, piece->line, "%s", error.text)) &&
        (assignment->task_count < ASSIGNMENT_MAX_TASKS ||
         problems_add(parser->problems, piece->line, "an assignment has a limit of %d tasks",
                      ASSIGNMENT_MAX_TASKS)))
        *MEM_APPEND(assignment->tasks, assignment->task_count) = task;
    else
        identify_free(&task);
}

// Such a block would be left out of the marks without a word.
static void refuse_unnamed(const struct piece *piece, struct problems *problems)
{
    if (piece->block.kind != MARKDOWN_CODE_BLOCK && piece->block.kind != MARKDOWN_PARAGRAPH)
        return;
    const struct markdown *first = piece->block.count ? piece->block.children : &piece->block;
    const char *text = first->text ? first->text : "";
    bool code = piece->block.kind == MARKDOWN_CODE_BLOCK;
    if (text_starts_with(text, "exercise: "))
        problems_add(problems, piece->line, "this sets nothing: open the block with ```assignment");
    else if (code && strstr(text, "hidden: ") && strstr(text, "record: "))
        problems_add(problems, piece->line, "this sets nothing: open the block with ```identify");
    else if (code && piece->block.info && strcasecmp(piece->block.info, "model") == 0)
        problems_add(problems, piece->line,
                     "a model belongs in a file of its own; give its path after 'scene:'");
}

static void read_piece(struct assignment_parser *parser, const struct piece *piece)
{
    if (is_block(piece, BLOCK_ASSIGNMENT))
        read_exercises(parser, piece);
    else if (is_block(piece, BLOCK_IDENTIFY))
        read_task(parser, piece);
    else if (piece->kind < PIECE_TEXT)
        problems_add(parser->problems, piece->line,
                     "a %s block belongs in a lesson, not in an assignment",
                     block_names[piece->kind]);
    else if (piece->kind == PIECE_TITLE)
        parser->assignment->title = outline_title(piece);
    else
        refuse_unnamed(piece, parser->problems);
}

static int count_lines(const char *from, const char *to)
{
    int count = 0;
    for (; from < to; from++)
        count += *from == '\n';
    return count;
}

// The fenced block that has this line, fences included; or NULL.
static const struct piece *fenced_at(const struct outline *outline, int line)
{
    for (int i = 0; i < outline->count; i++) {
        const struct piece *piece = &outline->pieces[i];
        if (piece->block.kind == MARKDOWN_CODE_BLOCK && piece->block.info && line >= piece->line &&
            line <= piece->line + 1 + count_lines(piece->text, strchr(piece->text, '\0')))
            return piece;
    }
    return NULL;
}

// The end of the code span that these backticks open, or their own end if their line has no match.
static const char *after_code_span(const char *start)
{
    size_t ticks = strspn(start, "`");
    for (const char *at = start + ticks; *(at += strcspn(at, "`\n")) == '`'; at += strspn(at, "`"))
        if (strspn(at, "`") == ticks)
            return at + ticks;
    return start + ticks;
}

// Comments are the teacher's own notes, so they go as well as the blocks.
static char *text_for_students(const char *text, const struct outline *outline)
{
    struct buf kept = {0};
    int line = 1;
    const struct piece *fenced = fenced_at(outline, line);
    for (const char *at = text, *span_end = text, *end; *at; at = end) {
        if (!fenced && at >= span_end && *at == '`' && (at == text || at[-1] != '\\'))
            span_end = after_code_span(at);
        bool comment = !fenced && at >= span_end && text_starts_with(at, "<!--");
        const char *close = comment ? strstr(at + 2, "-->") : NULL;
        end = close ? close + strlen("-->") : at + 1;
        bool spare = !fenced && *at == '\n' && kept.length > 1 &&
                     strcmp(kept.data + kept.length - 2, "\n\n") == 0;
        if (!close && !spare && (!fenced || fenced->kind == PIECE_TEXT))
            buf_add_bytes(&kept, at, 1);
        if (count_lines(at, end) > 0)
            fenced = fenced_at(outline, line += count_lines(at, end));
    }
    char *trimmed = mem_string(kept.data ? text_trim(kept.data) : "");
    buf_free(&kept);
    return trimmed;
}

// NULL after a problem.
static char *read_text(const char *path, struct problems *problems)
{
    struct error error;
    char *text = decode_file(path, ASSIGNMENT_MAX_BYTES, &error);
    if (!text)
        problems_add(problems, 1, "%s", error.text);
    return text;
}

static void parse(struct assignment_parser *parser, char *text)
{
    struct assignment *assignment = parser->assignment;
    struct outline outline = outline_read_named(text, block_names, parser->problems);
    for (int i = 0; i < outline.count; i++)
        read_piece(parser, &outline.pieces[i]);
    assignment->text = text_for_students(text, &outline);
    outline_free(&outline);
    if (!parser->problems->errors && !assignment->exercises.count && !assignment->task_count)
        problems_add(parser->problems, 1,
                     "nothing is set: add an assignment block with a line such as 'exercise: "
                     "snell 1', or an identify block");
}

struct assignment *assignment_read(const char *path, struct problems *problems)
{
    struct assignment *assignment = mem_alloc(1, sizeof *assignment);
    const char *file = paths_name(path), *dot = strrchr(file, '.');
    struct assignment_parser parser = {assignment, NULL, problems};
    assignment->folder = paths_folder(path);
    assignment->path = mem_string(path);
    assignment->name = mem_substring(file, dot && dot > file ? (size_t)(dot - file) : strlen(file));
    assignment->secret_path = buf_format("%s%s.key", assignment->folder, assignment->name);
    char *text = read_text(path, problems);
    if (text)
        parse(&parser, text);
    if (!assignment->title)
        assignment->title = mem_string(assignment->name);
    free(text);
    return assignment;
}

struct assignment *assignment_load(const char *path, struct error *error)
{
    struct problems problems = {0};
    struct assignment *assignment = assignment_read(path, &problems);
    if (!problems_none(&problems, path, error)) {
        assignment_free(assignment);
        assignment = NULL;
    }
    problems_free(&problems);
    return assignment;
}

void assignment_free(struct assignment *assignment)
{
    if (!assignment)
        return;
    for (int i = 0; i < assignment->task_count; i++)
        identify_free(&assignment->tasks[i]);
    for (int i = 0; i < assignment->exercises.count; i++)
        own_exercise_free(assignment->exercises.items[i]);
    for (int i = 0; i < assignment->own_count; i++)
        free(assignment->own_folders[i]);
    free(assignment->own_folders);
    free(assignment->folder);
    free(assignment->tasks);
    free(assignment->points);
    free((void *)assignment->exercises.items);
    free(assignment->text);
    free(assignment->title);
    free(assignment->secret_path);
    free(assignment->name);
    free(assignment->path);
    free(assignment);
}

bool assignment_is_one(const char *path)
{
    struct problems ignored = {0};
    char *text = read_text(path, &ignored);
    struct outline outline = {0};
    if (text)
        outline = outline_read_named(text, block_names, &ignored);
    bool own = false, lessons = false;
    for (const struct piece *piece = outline.pieces;
         piece && piece < outline.pieces + outline.count; piece++) {
        own |= is_block(piece, BLOCK_ASSIGNMENT) || is_block(piece, BLOCK_IDENTIFY);
        lessons |= is_block(piece, BLOCK_LESSON) || is_block(piece, BLOCK_SIMULATION);
    }
    outline_free(&outline);
    problems_free(&ignored);
    free(text);
    return own && !lessons;
}

double assignment_total(const struct assignment *assignment)
{
    double total = 0;
    for (int i = 0; i < assignment->exercises.count; i++)
        total += assignment->points[i];
    for (int i = 0; i < assignment->task_count; i++)
        total += assignment->tasks[i].points;
    return total;
}
