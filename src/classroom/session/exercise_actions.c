#include "classroom/session/exercise_actions.h"

#include "base/mem.h"
#include "tutor/export.h"
#include "tutor/source.h"

void exercise_act(struct exercise_view *view, struct tutor *tutor, struct request request)
{
    if (request.id == ACTION_ANSWER)
        exercise_view_close(view);
    if (request.id == ACTION_HINT && view->session)
        exercise_view_hint(view);
    else if (action_table[request.id].run)
        action_table[request.id].run(tutor, request.value);
}

void exercise_note_sweep(const struct exercise_view *view, struct tutor *tutor)
{
    if (view->session)
        tutor_say(tutor, "A sweep runs the reference's function, not yours.");
}

char *exercise_code(const struct exercise_view *view, struct tutor *tutor)
{
    if (view->session)
        return mem_string(exercise_session_solution(view->session));
    if (tutor->step->program)
        return export_program_preview(tutor);
    char *source = tutor->step->law ? source_of_law(tutor->step->law) : NULL;
    if (!source)
        tutor_say(tutor, "No one function stands behind this step.");
    return source;
}
