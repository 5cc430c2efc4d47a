#include "handout/html.h"

#include "base/embedded.h"
#include "base/quote.h"
#include "handout/step.h"
#include "lesson/why.h"
#include "tutor/moment.h"

#include <string.h>

static void add_tag(struct buf *out, const char *tag, const char *text)
{
    buf_addf(out, "<%s>", tag);
    quote_add_markup(out, text);
    buf_addf(out, "</%s>\n", tag);
}

// The policy makes a browser refuse anything that the page might try to run or fetch.
static void add_opening(struct html_step *page)
{
    static const char *const names[] = {"", ": worksheet", ": answers"};
    const struct lesson *lesson = page->tutor->lesson;
    struct buf *out = page->out, title = {0};
    buf_addf(&title, "%s%s", lesson->title, names[page->edition]);
    buf_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                 "<meta http-equiv=\"Content-Security-Policy\" "
                 "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width\">\n");
    add_tag(out, "title", title.data);
    buf_addf(out, "<style>\n%s</style>\n</head>\n<body>\n<header>\n",
             embedded_text("data/handout/style.css"));
    add_tag(out, "h1", title.data);
    buf_add(out, "<p>");
    html_add_spans(page, &lesson->summary);
    buf_add(out, "</p>\n");
    if (page->edition == EDITION_WORKSHEET)
        buf_add(out, "<p class=\"name\">Name <span></span> Date <span></span></p>\n");
    buf_add(out, "</header>\n");
    buf_free(&title);
}

// The text is written first, with the numbers of the step as it begins, and the figures after the
// change. The figures come first in the page, so that the text can flow round them.
static void add_step(struct buf *out, struct tutor *tutor, enum edition edition,
                     struct wording_changes *changes)
{
    struct buf text = {0};
    struct html_step step = {
        .out = &text, .tutor = tutor, .edition = edition, .changes = changes, .swept = NONE};
    bool simulated = step_has_scene(tutor->step);
    tutor_work(tutor, INFINITY);
    step.time = moment_choose(tutor, NAN);
    struct live live = tutor_live(tutor, step.time);
    html_add_blocks(&step, &tutor->step->text, &live);
    bool worked = strstr(buf_text(&text), "<math display") != NULL;
    if (simulated) {
        html_make_change(&step);
        html_add_task(&step);
        html_add_results(&step, worked);
    }

    buf_addf(out, "<section>\n<h2><span>%d</span> ", tutor->index + 1);
    quote_add_markup(out, tutor->step->title);
    buf_add(out, "</h2>\n");
    step.out = out;
    if (simulated)
        html_add_figures(&step, &text);
    buf_addf(out, "%s</section>\n", buf_text(&text));
    buf_free(&text);
}

// They have a section of their own, since with their step they can be taller than a sheet.
static void add_questions(struct html_step *step)
{
    buf_addf(step->out, "<section>\n<h2><span>%d</span> Review questions</h2>\n",
             step->tutor->index + 1);
    html_add_questions(step);
    buf_add(step->out, "</section>\n");
}

// It may run on over sheets. A worksheet has none, since it would tell the answers.
static void add_why(struct html_step *step)
{
    buf_addf(step->out, "<aside>\n<h3>Why (step %d)</h3>\n", step->tutor->index + 1);
    html_add_blocks(step, &step->tutor->step->why->text, NULL);
    buf_add(step->out, "</aside>\n");
}

void html_add_lesson(struct buf *out, struct tutor *tutor, int first, int last,
                     enum edition edition, struct wording_changes *changes)
{
    struct html_step page = {.out = out, .tutor = tutor, .edition = edition, .changes = changes};
    add_opening(&page);
    for (int i = first; i <= last; i++) {
        tutor_go(tutor, i);
        add_step(out, tutor, edition, changes);
        if (tutor->step->why && edition != EDITION_WORKSHEET)
            add_why(&page);
        if (tutor->step->question_count > 0)
            add_questions(&page);
    }
    buf_add(out, "</body>\n</html>\n");
}
