#include "classroom/session/exercise_view.h"

#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"
#include "classroom/session/best.h"
#include "sim/param.h"
#include "sim/warnings.h"

#include <stdlib.h>
#include <string.h>

static bool is_ready(const struct exercise_view *view)
{
    return view->checked && !view->checking;
}

// The learner's run with the reference as its ghost; the reference alone until there is one.
static void show_runs(struct exercise_view *view)
{
    struct tutor *tutor = view->tutor;
    const struct recording *own = is_ready(view) ? exercise_session_recording(view->session) : NULL;
    tutor->exercise_runs = own ? (struct comparison){NULL, own, &view->reference, "reference", true}
                               : (struct comparison){.now = &view->reference};
    tutor->learners_law = own ? exercise_session_name(view->session) : NULL;
}

bool exercise_view_open(struct exercise_view *view, struct tutor *tutor)
{
    struct error error;
    if (view->session)
        return true;
    if (!tutor->step->exercise)
        tutor_say(tutor, "This step has no exercise.");
    else if ((view->session = exercise_session_open(tutor->step, &error)) == NULL)
        tutor_say(tutor, "No exercise: %s.", error.text);
    if (!view->session)
        return false;
    view->tutor = tutor;
    recording_start(&view->reference, &tutor->current);
    show_runs(view);
    return true;
}

void exercise_view_close(struct exercise_view *view)
{
    if (view->session) {
        view->tutor->exercise_runs = (struct comparison){0};
        view->tutor->learners_law = NULL;
        exercise_session_close(view->session);
    }
    recording_free(&view->reference);
    memset(view, 0, sizeof *view);
}

// By convention the variables hold a command, which may have arguments of its own.
char *exercise_view_editor(const struct exercise_view *view)
{
    const char *editor = getenv("VISUAL");
    if (!editor || !*editor)
        editor = getenv("EDITOR");
    if (!editor || !*editor)
        editor = "\"$(command -v nano || echo vi)\"";
    char *file = quote_shell_word(exercise_session_file(view->session));
    char *command = buf_format("%s %s", editor, file);
    free(file);
    return command;
}

static void start_reference(struct exercise_view *view, const struct setup *setup)
{
    recording_free(&view->reference);
    recording_start(&view->reference, setup);
    view->reference.repeatable = false; // it is stepped as the learner's run is
}

void exercise_view_check(struct exercise_view *view, struct tutor *tutor)
{
    struct setup setup = tutor->current;
    exercise_session_prepare(view->session, &setup);
    for (int i = 0; i < setup.scene->param_count; i++)
        if (setup.params[i] != tutor->current.params[i] && tutor->message.length == 0)
            tutor_say(tutor, "The exercise runs with %s = %s, so that your function is called.",
                      setup.scene->params[i].is.name,
                      param_text(&setup.scene->params[i], setup.params[i]).text);
    exercise_session_check(view->session, &setup);
    start_reference(view, &setup);
    view->checking = true;
    show_runs(view);
}

bool exercise_view_poll(struct exercise_view *view, struct tutor *tutor)
{
    if (!view->checking)
        return false;
    recording_advance(&view->reference, 0.005);
    if (!view->reference.done || exercise_session_busy(view->session))
        return false;
    const struct setup *worst = exercise_session_worst_case(view->session);
    if (worst && !setup_equal(worst, &view->reference.frames.setup)) {
        start_reference(view, worst);
        return false;
    }
    view->checking = false;
    view->checked = true;
    show_runs(view);
    if (exercise_session_passed(view->session))
        tutor_note(tutor, FACT_EXERCISE, "passed");
    const struct challenge_figures *figures = exercise_session_figures(view->session);
    if (figures)
        best_offer(tutor, exercise_session_exercise(view->session), *figures);
    return true;
}

void exercise_view_hint(struct exercise_view *view)
{
    if (view->hints == 0 || exercise_session_hint(view->session, view->hints - 1))
        view->hints++;
}

static void add_hints(struct page *page, const struct exercise_view *view)
{
    for (int i = 0; i < view->hints; i++) {
        const char *hint = exercise_session_hint(view->session, i);
        page->news = page->count;
        if (hint)
            page_add(page, NULL, "Hint %d. %s", i + 1, hint)->literal = true;
        else
            page_add_lines(page, exercise_session_solution(view->session));
    }
}

static const char *whose_run(const struct exercise_view *view)
{
    const struct recording *own = exercise_session_recording(view->session);
    if (!own)
        return "The run is the reference's, since yours could not run.";
    if (exercise_session_worst_case(view->session))
        return "The run is your worst case, whatever the controls are set to.";
    if (!exercise_session_passed(view->session) &&
        frames_equal(&own->frames, &view->reference.frames))
        return "The fault does not show in this run, which is the same as the reference's.";
    return "Your function drives the run.";
}

// The length of the report's first line, and of the lines on goals that follow it.
static size_t head_length(const char *report)
{
    const char *rest = report;
    do {
        rest += strcspn(rest, "\n");
        rest += *rest == '\n';
    } while (text_starts_with(rest, "ok  ") || text_starts_with(rest, "FAIL") || *rest == ' ');
    return (size_t)(rest - report);
}

// The best figures go straight under the present ones; or last, if there are none.
static void add_lines_and_best(struct page *page, const struct exercise_view *view)
{
    const struct exercise *exercise = exercise_session_exercise(view->session);
    const char *report = exercise_session_report(view->session);
    size_t length = exercise_session_figures(view->session) ? head_length(report) : strlen(report);
    char *head = mem_substring(report, length);
    page_add_lines(page, head);
    free(head);
    struct challenge_figures best;
    if (exercise->challenge && best_read(view->tutor, exercise, &best))
        best_add_line(page, exercise, best);
    page_add_lines(page, report + length);
}

static void add_report(struct page *page, const struct exercise_view *view)
{
    int verdict = page->count;
    add_lines_and_best(page, view);
    if (verdict < page->count)
        page->passages[verdict].role =
            exercise_session_passed(view->session) ? ROLE_GOOD : ROLE_BAD;
    page_add(page, NULL, "%s", whose_run(view));
}

static void add_warnings(struct page *page, const struct recording *run)
{
    struct warnings warnings = warnings_of(&run->frames.setup, &run->outcome);
    for (int i = 0; i < warnings.count; i++)
        page_add(page, NULL, "**Warning.** %s", warnings.text[i]);
}

struct page exercise_view_page(const struct exercise_view *view)
{
    struct page page = {.news = NONE};
    page_add(&page, NULL, "**Exercise.** %s", exercise_session_title(view->session));
    if (is_ready(view))
        add_report(&page, view);
    else
        page_add(&page, NULL, "Checking...");
    page_add(&page, NULL, "Saving %s checks it again.", exercise_session_file(view->session))
        ->literal = true;
    if (!is_ready(view) || !exercise_session_passed(view->session))
        add_hints(&page, view);
    if (is_ready(view))
        add_warnings(&page, tutor_comparison(view->tutor).now);
    return page;
}
