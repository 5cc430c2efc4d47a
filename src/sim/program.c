#include "sim/program.h"

#include "base/mem.h"
#include "base/text.h"
#include "sim/param.h"
#include "sim/template.h"
#include "sim/warnings.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 100, COMMENT_COLUMN = 28 };

const char *const program_formats[] = {"js", "html", NULL};

static bool has_program(const struct scene *scene, struct error *error)
{
    return scene->program || error_set(error, "the %s scene has no Matter.js program", scene->name);
}

double program_figure(const struct setup *setup, const struct outcome *outcome,
                      enum quantity_kind kind, const char *name)
{
    struct error error;
    int index = scene_index(setup->scene, kind, name, &error);
    const double *values = kind == KIND_METRIC ? outcome->metrics : outcome->constants;
    return index < 0 ? (double)NAN : values[index];
}

bool program_pins_are_soft(const struct setup *setup, const struct outcome *outcome)
{
    (void)outcome;
    return setup->params[INERTIA_SCALE] < 0.5;
}

void program_warn(struct program *program, const char *format, ...)
{
    struct buf text = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&text, format, arguments);
    va_end(arguments);
    *MEM_APPEND(program->warnings, program->warning_count) = buf_take(&text);
}

static void warn_of_what_is_left_out(struct program *program)
{
    const struct setup *setup = &program->setup;
    for (int i = 0; i < setup->scene->param_count; i++) {
        const struct param *param = &setup->scene->params[i];
        const char *unused = setup->scene->program->only_measures;
        if (setup->params[i] != param->initial && !template_reads(program->model, param->is.name) &&
            !(unused && strcmp(unused, param->is.name) == 0))
            program_warn(program, "%s=%s is not carried over: the program runs as if it were %s.",
                         param->is.name, param_text(param, setup->params[i]).text,
                         param_text(param, param->initial).text);
    }
    if (setup->push_count > 0)
        program_warn(program, "Pushes made during the run are not carried over.");
}

static void warn_of_differences(struct program *program)
{
    const struct setup *setup = &program->setup;
    struct outcome outcome = outcome_run(setup);
    struct warnings warnings = warnings_of(setup, &outcome);
    bool is_void = warnings_void_run(setup, &outcome);
    const char *unsound = "This run is not sound in the tutor, so Matter.js may differ. ";
    for (int i = 0; i < warnings.count; i++)
        program_warn(program, "%s%s", is_void && i == 0 ? unsound : "", warnings.text[i]);
    if (is_void)
        return;
    for (const struct program_caution *each = setup->scene->program->cautions; each && each->text;
         each++)
        if (each->applies(setup, &outcome))
            program_warn(program, "%s", each->text);
}

bool program_open(struct program *program, const struct setup *setup, struct error *error)
{
    if (!has_program(setup->scene, error))
        return false;
    struct buf model = {0};
    template_add(&model, setup->scene->program->model, setup);
    *program = (struct program){.setup = *setup, .model = buf_take(&model)};
    warn_of_what_is_left_out(program);
    warn_of_differences(program);
    return true;
}

void program_close(struct program *program)
{
    for (int i = 0; i < program->warning_count; i++)
        free(program->warnings[i]);
    free(program->warnings);
    free(program->model);
}

// With "<" escaped, so that it cannot end the page's script.
static void add_string(struct buf *out, const char *text)
{
    buf_add(out, "'");
    for (; *text; text++)
        if (strchr("'\\", *text))
            buf_addf(out, "\\%c", *text);
        else if (*text == '<' || (unsigned char)*text < ' ')
            buf_addf(out, "\\x%02x", (unsigned)*text);
        else
            buf_add_bytes(out, text, 1);
    buf_add(out, "'");
}

static void add_comment(struct buf *out, const char *lead, const char *text)
{
    size_t start = out->length;
    buf_addf(out, "//%s", lead);
    while (*text) {
        size_t length = strcspn(text, " \n");
        if (out->length - start + 1 + length > LINE_WIDTH) {
            start = out->length + 1;
            buf_add(out, "\n//  ");
        }
        buf_add(out, " ");
        for (size_t i = 0; i < length; i++) // nor may a comment end the script
            buf_addf(out, "%s%c", i > 0 && text[i - 1] == '<' ? " " : "", text[i]);
        text += length + strspn(text + length, " \n");
    }
    buf_add(out, "\n");
}

static void add_header(struct buf *out, const struct program *program, enum program_format format)
{
    struct buf command = {0};
    setup_add_command(&command, &program->setup);
    add_comment(out, "", program->setup.scene->about);
    buf_add(out, format == PROGRAM_JS
                     ? "// Run it with Node.js, after: npm install matter-js@0.20.0\n"
                     : "// Written for Matter.js 0.20.0.\n");
    add_comment(out, " Compare:", command.data);
    buf_free(&command);
    for (int i = 0; i < program->warning_count; i++)
        add_comment(out, " Warning:", program->warnings[i]);
    buf_add(out, "'use strict';\n");
    if (format == PROGRAM_JS)
        buf_add(out, "const Matter = require('matter-js');\n");
}

static void add_setting(struct buf *out, const struct param *param, double value, bool explained)
{
    size_t start = out->length;
    buf_addf(out, "  %s: ", param->is.name);
    if (param->choices)
        add_string(out, param->choices[(int)value]);
    else
        buf_add(out, number_exact(value).text);
    buf_add(out, ",");

    struct buf note = {0};
    buf_add(&note, param->is.unit);
    param_add_choices(&note, param, "", " | ");
    if (explained)
        buf_addf(&note, "%s%s", note.length ? ": " : "", param->is.about);
    int gap = COMMENT_COLUMN - (int)(out->length - start);
    if (note.length)
        buf_addf(out, "%*s// %s", gap > 0 ? gap : 1, "", note.data);
    buf_add(out, "\n");
    buf_free(&note);
}

// Those that `code` reads.
static void add_settings(struct buf *out, const struct setup *setup, const char *code,
                         bool explained)
{
    buf_add(out, "const settings = {\n");
    for (int i = 0; i < setup->scene->param_count; i++)
        if (template_reads(code, setup->scene->params[i].is.name))
            add_setting(out, &setup->scene->params[i], setup->params[i], explained);
    buf_add(out, "};\n");
}

static void add_model(struct buf *out, const struct program *program, enum program_format format)
{
    add_header(out, program, format);
    buf_add(out, "\n");
    add_settings(out, &program->setup, program->model, true);
    buf_addf(out, "const MAX_SPEED = %s; // m/s: any faster, and it has blown up\n\n%s\n",
             number_exact(program->setup.scene->max_speed).text, program->model);
}

static void add_field(struct buf *out, const char *before, const char *text, const char *after)
{
    buf_add(out, before);
    add_string(out, text);
    buf_add(out, after);
}

// A slider covers the teaching range, stretched to hold the value.
static void add_control(struct buf *out, const struct param *param, double value)
{
    add_field(out, "  { name: ", param->is.name, ", ");
    if (param->choices) {
        for (int i = 0; param->choices[i]; i++)
            add_field(out, i ? ", " : "choices: [", param->choices[i], "");
        buf_add(out, "],");
    } else {
        bool logarithmic = param_is_logarithmic(param);
        double low = logarithmic && value <= 0 ? param->teaching.low : value;
        add_field(out, "unit: ", param->is.unit, "");
        buf_addf(out, ", min: %s, max: %s,", number_exact(fmin(param->teaching.low, low)).text,
                 number_exact(fmax(param->teaching.high, value)).text);
        if (!logarithmic)
            buf_addf(out, " step: %s,",
                     number_short(param->whole ? 1 : param->increment / 10).text);
    }
    add_field(out, "\n    about: ", param->is.about, " },\n");
}

static void add_page_script(struct buf *out, const struct program *program)
{
    const struct scene *scene = program->setup.scene;
    add_model(out, program, PROGRAM_HTML);
    template_add(out, scene->program->view, &program->setup);
    add_field(out, "\nconst ABOUT = ", scene->about, ";\nconst WARNINGS = [");
    for (int i = 0; i < program->warning_count; i++)
        add_field(out, "\n  ", program->warnings[i], ",");
    buf_addf(out, "];\nconst PLAYBACK = %s; // 1 is real time\nconst CONTROLS = [\n",
             number_exact(scene->speed).text);
    for (const char *const *name = scene->program->controls; *name; name++)
        for (int i = 0; i < scene->param_count; i++)
            if (strcmp(scene->params[i].is.name, *name) == 0 &&
                template_reads(program->model, *name)) {
                struct param param = setup_param(&program->setup, i);
                add_control(out, &param, program->setup.params[i]);
            }
    buf_add(out, "];\n\n");
    template_add(out, "page.js", &program->setup);
}

void program_add(struct buf *out, const struct program *program, enum program_format format)
{
    if (format == PROGRAM_JS) {
        add_model(out, program, format);
        add_field(out, "const SCENE = ", program->setup.scene->name, ";\n");
        buf_addf(out, "const DURATION = %s; // s\n\n", number_exact(program->setup.duration).text);
        template_add(out, "node.js", &program->setup);
        return;
    }
    static const char mark[] = "/* program */\n";
    const char *page = template_text("page.html"), *place = strstr(page, mark);
    buf_add_bytes(out, page, (size_t)(place - page));
    add_page_script(out, program);
    buf_add(out, place + strlen(mark));
}

char *program_excerpt(const struct setup *setup, struct error *error)
{
    if (!has_program(setup->scene, error))
        return NULL;
    struct buf excerpt = {0}, out = {0};
    template_add_excerpt(&excerpt, setup->scene->program->model, setup);
    add_settings(&out, setup, buf_text(&excerpt), false);
    buf_add(&out, buf_text(&excerpt));
    buf_free(&excerpt);
    return buf_take(&out);
}
