#include "classroom/practice.h"

#include "base/quote.h"
#include "sim/param.h"

#include <stdlib.h>
#include <string.h>

bool practice_open(struct practice *practice, struct tutor *tutor, const struct options *options)
{
    struct error error;
    if (practice->coach)
        return true;
    if (!tutor->step->exercise)
        tutor_say(tutor, "This step has no exercise.");
    else if (options->restricted)
        tutor_say(tutor, "Exercises are turned off on this machine.");
    else if ((practice->coach = coach_open(tutor->step, &error)) == NULL)
        tutor_say(tutor, "No exercise: %s.", error.text);
    if (practice->coach)
        recording_start(&practice->reference, &tutor->current);
    return practice->coach != NULL;
}

void practice_close(struct practice *practice)
{
    if (practice->coach)
        coach_close(practice->coach);
    recording_free(&practice->reference);
    memset(practice, 0, sizeof *practice);
}

// By convention the variables hold a command, which may have arguments of its own.
char *practice_editor(const struct practice *practice)
{
    const char *editor = getenv("VISUAL");
    if (!editor || !*editor)
        editor = getenv("EDITOR");
    if (!editor || !*editor)
        editor = "\"$(command -v nano || echo vi)\"";
    char *file = quote_shell_word(coach_file(practice->coach));
    char *command = buf_format("%s %s", editor, file);
    free(file);
    return command;
}

void practice_check(struct practice *practice, struct tutor *tutor)
{
    struct setup setup = tutor->current;
    coach_prepare(practice->coach, &setup);
    for (int i = 0; i < setup.scene->param_count; i++)
        if (setup.params[i] != tutor->current.params[i] && tutor->message.length == 0)
            tutor_say(tutor, "The exercise runs with %s = %s, so that your function is called.",
                      setup.scene->params[i].is.name,
                      param_text(&setup.scene->params[i], setup.params[i]).text);
    coach_check(practice->coach, &setup);
    recording_free(&practice->reference);
    recording_start(&practice->reference, &setup);
    practice->reference.repeatable = false; // it is stepped as the learner's run is
    practice->checking = true;
}

bool practice_poll(struct practice *practice, struct tutor *tutor)
{
    if (!practice->checking)
        return false;
    recording_advance(&practice->reference, 0.005);
    if (!practice->reference.done || coach_busy(practice->coach))
        return false;
    practice->checking = false;
    practice->checked = true;
    if (coach_passed(practice->coach))
        tutor_note(tutor, FACT_EXERCISE, "passed");
    return true;
}

void practice_hint(struct practice *practice)
{
    if (practice->hints == 0 || coach_hint(practice->coach, practice->hints - 1))
        practice->hints++;
}

static bool is_ready(const struct practice *practice)
{
    return practice->checked && !practice->checking;
}

struct comparison practice_comparison(const struct practice *practice, const struct step *step)
{
    const struct recording *own = is_ready(practice) ? coach_recording(practice->coach) : NULL;
    if (!own)
        return (struct comparison){.step = step, .now = &practice->reference};
    return (struct comparison){step, own, &practice->reference, "reference"};
}

static void add_hints(struct page *page, const struct practice *practice)
{
    for (int i = 0; i < practice->hints; i++) {
        const char *hint = coach_hint(practice->coach, i);
        page->news = page->count;
        if (hint)
            page_add(page, NULL, "Hint %d. %s", i + 1, hint)->literal = true;
        else
            page_add_lines(page, coach_solution(practice->coach));
    }
}

static const char *whose_run(const struct practice *practice)
{
    const struct recording *own = coach_recording(practice->coach);
    if (!own)
        return "The run is the reference's, since yours could not run.";
    if (!coach_passed(practice->coach) && frames_equal(&own->frames, &practice->reference.frames))
        return "The fault does not show in this run, which is the same as the reference's.";
    return "Your function drives the run.";
}

static void add_report(struct page *page, const struct practice *practice)
{
    const struct coach *coach = practice->coach;
    int verdict = page->count;
    page_add_lines(page, coach_report(coach));
    if (verdict < page->count)
        page->passages[verdict].role = coach_passed(coach) ? ROLE_GOOD : ROLE_BAD;
    page_add(page, NULL, "%s", whose_run(practice));
}

struct page practice_page(const struct practice *practice)
{
    struct page page = {.news = NONE};
    page_add(&page, NULL, "**Exercise.** %s", coach_title(practice->coach));
    if (is_ready(practice))
        add_report(&page, practice);
    else
        page_add(&page, NULL, "Checking...");
    page_add(&page, NULL, "Saving %s checks it again.", coach_file(practice->coach))->literal =
        true;
    if (!is_ready(practice) || !coach_passed(practice->coach))
        add_hints(&page, practice);
    return page;
}
