// Opening and closing the views that stand over a step, the contents or the menu.
#include "base/mem.h"
#include "tui/app.h"

void app_open_over(struct app *app, const struct view *view)
{
    app->under = app->view;
    app->view = view;
    app->over = (struct scroller){0};
    buf_clear(&app->typed);
}

void app_close_over(struct app *app)
{
    quiz_close(&app->quiz);
    lookup_entries_free(&app->found);
    lookup_close(&app->lookup);
    course_free(&app->whole_course);
    mem_give_back();
    app->view = app->under;
}

bool app_act_over(struct app *app, struct request request)
{
    bool at_step = app->view == &view_step || app->view == &view_why;
    if (!at_step && app->view != &view_contents && app->view != &view_menu)
        return false;
    if (request.id == ACTION_SEARCH || request.id == ACTION_GLOSSARY)
        app_show_lookup(app, request.id == ACTION_GLOSSARY);
    else if (request.id == ACTION_REVIEW || (at_step && request.id == ACTION_QUESTIONS))
        app_show_quiz(app, request.id == ACTION_REVIEW);
    else if (at_step && request.id == ACTION_SYMBOLS)
        app_open_over(app, &view_symbols);
    else
        return false;
    return true;
}
