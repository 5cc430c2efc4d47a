// Questions asked on the bottom line of a step: a value to type, and whether to reset.
#include "sim/param.h"
#include "terminal/terminal.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/step.h"
#include "tui/typing.h"

#include <stdlib.h>

static const struct param *chosen(const struct app *app)
{
    return &app->tutor.current.scene->params[tutor_param(&app->tutor)];
}

static void add_advice(struct buf *out, const struct param *param)
{
    if (!param->choices)
        buf_addf(out, "From %s to %s%s%s", number_exact(param->valid.low).text,
                 number_exact(param->valid.high).text, *param->is.unit ? " " : "", param->is.unit);
    param_add_choices(out, param, "One of ", ", ");
    buf_add(out, ". Enter runs it; Esc cancels.");
}

static void draw_prompt(struct app *app, struct grid screen)
{
    struct buf advice = {0};
    add_advice(&advice, chosen(app));
    step_draw_panes(app, screen);
    bool refused = app->tutor.message.length > 0;
    chrome_message(screen, refused ? app->tutor.message.data : advice.data,
                   refused ? ROLE_BAD : ROLE_PLAIN, app->unicode);
    buf_free(&advice);
    char *label = buf_format("%s = ", chosen(app)->is.name);
    typing_draw(app, screen, screen.height - 1, label);
    free(label);
}

static void accept(struct app *app)
{
    double value = 0;
    struct error error;
    if (app->typed.length > 0 && !param_parse(chosen(app), app->typed.data, &value, &error)) {
        tutor_say(&app->tutor, "%s", error.text);
        return;
    }
    if (app->typed.length > 0)
        tutor_set(&app->tutor, tutor_param(&app->tutor), value);
    app->view = &view_step;
}

static void prompt_key(struct app *app, uint32_t key)
{
    if (key == PRESS_ENTER)
        accept(app);
    else if (key == PRESS_ESCAPE)
        app->view = &view_step;
    else
        typing_key(&app->typed, key);
}

const struct view view_prompt = {.draw = draw_prompt, .key = prompt_key, .paste = prompt_key};

static void draw_confirm(struct app *app, struct grid screen)
{
    static const struct key_hint hints[] = {{true, .label = "reset", .keys = "y"},
                                            {true, .label = "keep it all", .keys = "n"}};
    step_draw_panes(app, screen);
    key_line_draw(app, screen, hints, 2);
    chrome_message(screen, "Forget your progress in this lesson and start it again?", ROLE_STRONG,
                   false);
}

static void confirm_key(struct app *app, uint32_t key)
{
    app->view = &view_step;
    if (key == 'y') {
        tutor_reset_lesson(&app->tutor);
        app_enter_step(app);
    }
}

const struct view view_confirm = {.draw = draw_confirm, .key = confirm_key};
