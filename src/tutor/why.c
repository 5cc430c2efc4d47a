#include "tutor/why.h"

#include "base/mem.h"

#include <stdlib.h>

const struct why_stills *why_stills(struct tutor *tutor)
{
    const struct why *why = tutor->step->why;
    if (tutor->stills)
        return tutor->stills;
    struct why_stills *stills = tutor->stills = mem_alloc(1, sizeof *stills);
    stills->roles = tutor->roles;
    for (; stills->count < why->illustration_count; stills->count++) {
        still_make(&stills->list[stills->count], &why->illustrations[stills->count]);
        still_add_roles(&stills->list[stills->count], &stills->roles);
    }
    return stills;
}

void why_forget_stills(struct tutor *tutor)
{
    for (int i = 0; tutor->stills && i < tutor->stills->count; i++)
        still_free(&tutor->stills->list[i]);
    free(tutor->stills);
    tutor->stills = NULL;
}

bool why_is_due(const struct tutor *tutor)
{
    const struct step *step = tutor->step;
    if (!step->why || (step->prediction && tutor->verdict.answer == NONE))
        return false;
    return !step->challenge || tutor->met || tutor_solution_shown(tutor) ||
           *tutor_fact(tutor, FACT_CHALLENGE);
}

bool why_exists(struct tutor *tutor)
{
    if (!tutor->step->why)
        tutor_say(tutor, "This step has no longer explanation.");
    return tutor->step->why != NULL;
}

void page_add_why(struct page *page, struct tutor *tutor, bool braille)
{
    const struct why_stills *stills = why_stills(tutor);
    int first = page->count;
    page_add_illustrated(page, &tutor->step->why->text, stills->list, stills->count);
    for (int i = first; i < page->count; i++) {
        struct passage *passage = &page->passages[i];
        passage->as_written = true;
        passage->braille = braille;
        passage->roles = &stills->roles;
    }
}
