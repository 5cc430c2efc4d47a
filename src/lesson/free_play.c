#include "lesson/free_play.h"

#include "model/framing.h"

#include <ctype.h>
#include <string.h>

enum { MOST_MEASURED = 3 }; // as many as fit at 80x24

static void add_about(struct buf *text, const char *about)
{
    for (const char *at = about; *at; at++) {
        int letter = (unsigned char)*at;
        buf_add(text, letter < 0x80 && ispunct(letter) && !strchr("()[]", letter) ? "\\" : "");
        buf_addf(text, "%c", at == about && letter < 0x80 ? toupper(letter) : letter);
    }
    buf_add(text, *about ? ".\n\n" : "");
}

static void add_equations(struct buf *text, const struct model *model, enum definition_kind kind)
{
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *definition = &model->definitions[i];
        if (definition->kind == kind && kind == DEFINED_STATE)
            buf_addf(text, "- %s changes at `%s`\n", definition->name, definition->rate.text);
        else if (definition->kind == kind && definition->value.expr)
            buf_addf(text, "- %s is `%s`\n", definition->name, definition->value.text);
    }
}

char *free_play_text(const struct model *model)
{
    struct buf text = {0};
    buf_add(&text, "## Free play\n\n");
    add_about(&text, model->scene.about);
    add_equations(&text, model, DEFINED_STATE);
    add_equations(&text, model, DEFINED_SIGNAL);
    add_equations(&text, model, DEFINED_CONSTANT);
    buf_addf(&text, "\n```simulation\nname: %s\nscene: %s\nvary: all\n", model->scene.name,
             model->scene.name);
    if (!model_shows_paths(model)) // which are plots already, and need the room
        buf_addf(&text, "plot: %s\n", model->signals[model->choices->graph.signal].name);
    for (int i = 0; i < model->scene.metric_count && i < MOST_MEASURED; i++)
        buf_addf(&text, "measure: %s\n", model->metrics[i].name);
    for (const char *const *overlay = model->overlays; *overlay; overlay++)
        buf_addf(&text, "show: %s\n", *overlay);
    buf_add(&text, "```\n");
    return buf_take(&text);
}
