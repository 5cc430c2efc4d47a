#include "classroom/own/texts.h"

#include "base/number.h"

#include <string.h>

const char *const own_text_names[OWN_TEXTS] = {"starter.c", "hints.md", "check.c"};

// Only the task and the declaration are used, so nothing else of the solution can get into it.
static char *starter(const struct own_folder *own)
{
    struct buf out = {0};
    for (const char *line = own->task; *line;) {
        int length = (int)strcspn(line, "\n");
        bool joins_next = length > 0 && line[length - 1] == '\\';
        buf_addf(&out, "//%s%.*s%s\n", length ? " " : "", length, line, joins_next ? " //" : "");
        line += length + (line[length] == '\n');
    }
    buf_addf(&out, "#include \"laws/laws.h\"\n\n%s\n{\n    // Replace these lines with your own.\n",
             own->exercise.declaration);
    for (int i = 0; i < own->fresh.inputs; i++)
        buf_addf(&out, "%s(void)%s", i ? ", " : "    ", own->inputs[i].name);
    buf_addf(&out, ";\n    return %s;\n}\n", own->fresh.outputs == 2 ? "(vec2){0, 0}" : "0");
    return buf_take(&out);
}

// A question mark is escaped because two of them may start a trigraph.
static void add_string(struct buf *out, const char *before, const char *text, const char *after)
{
    buf_addf(out, "%s\"", before);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (*at < ' ' || *at > '~')
            buf_addf(out, "\\%03o", *at);
        else
            buf_addf(out, "%s%c", strchr("\"\\?", *at) ? "\\" : "", *at);
    buf_addf(out, "\"%s", after);
}

// A whole number gets a point, since it may be too large for any integer type.
static void add_number(struct buf *out, double value)
{
    struct number_text number = number_exact(value);
    if (isfinite(value))
        buf_addf(out, "%s%s", number.text, strpbrk(number.text, ".e") ? "" : ".0");
    else
        buf_add(out, "NAN");
}

static void add_rows(struct buf *out, const struct case_table *table, int check)
{
    buf_add(out, "    {(const double[]){\n");
    for (int row = 0; row < table->rows[check].count; row++) {
        for (int i = 0; i < case_table_width(table); i++) {
            buf_add(out, i ? ", " : "        ");
            add_number(out, case_table_row(table, check, row)[i]);
        }
        buf_add(out, ",\n");
    }
    buf_addf(out, "    }, %d},\n", table->rows[check].count);
}

static void add_table(struct buf *out, const struct case_table *table, int checks)
{
    buf_add(out, "static const struct mistake mistakes[] = {\n");
    for (int i = 0; i < table->mistake_count; i++) {
        add_string(out, "    {", table->mistakes[i].name, ", ");
        add_string(out, "", table->mistakes[i].advice, "},\n");
    }
    buf_add(out, "    {0},\n};\n\nstatic const struct case_rows rows[] = {\n");
    for (int check = 0; check < checks; check++)
        add_rows(out, table, check);
    buf_addf(out,
             "};\n\nstatic const struct case_table table = {\n"
             "    .inputs = %d,\n    .outputs = %d,\n    .tolerance = %s,\n    .typical = ",
             table->inputs, table->outputs, number_exact(table->tolerance).text);
    add_number(out, table->typical);
    buf_addf(out, ",\n    .mistakes = mistakes,\n    .mistake_count = %d,\n    .rows = rows,\n};\n",
             table->mistake_count);
}

static char *check(const struct own_folder *own)
{
    const struct exercise *exercise = &own->exercise;
    struct buf out = {0};
    buf_add(&out, "// Cases to practise on. The work that you hand in is marked on others.\n"
                  "#include \"classroom/checks/case_table.h\"\n\n");
    add_table(&out, &own->handed_out, own->check_count);
    buf_addf(&out, "\nconst struct exercise exercise_%s = {\n", exercise->name);
    add_string(&out, "    .name = ", exercise->name, ",\n");
    add_string(&out, "    .lesson = ", exercise->lesson, ",\n");
    add_string(&out, "    .given = ", exercise->given, ",\n");
    add_string(&out, "    .result = ", exercise->result, ",\n");
    add_string(&out, "    .declaration = ", exercise->declaration, ",\n");
    for (int i = 0; i < own->check_count; i++)
        add_string(&out, i ? ", " : "    .checks = CHECKS(", exercise->checks[i], "");
    buf_addf(&out, "),\n    .check = case_table_check,\n    .table = &table,\n%s};\n",
             own->hints.length ? "" : "    .hintless = true,\n");
    return buf_take(&out);
}

void own_texts_make(struct own_folder *own)
{
    char *texts[OWN_TEXTS] = {
        [OWN_TEXT_STARTER] = starter(own),
        [OWN_TEXT_HINTS] = buf_format("# Hints\n\n%s", buf_text(&own->hints)),
        [OWN_TEXT_CHECK] = check(own),
    };
    for (int i = 0; i < OWN_TEXTS; i++)
        own->texts[i] = (struct embedded_file){own_text_names[i], own_folder_keep(own, texts[i])};
}
