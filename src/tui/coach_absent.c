// Stands in until src/classroom implements coach.h: every exercise is missing.
#include "classroom/coach.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
bool coach_exists(const struct lesson *l, const struct step *s)
{
    return true;
}
struct coach *coach_open(const struct lesson *l, const struct step *s, struct error *e)
{
    error_set(e, "none is installed");
    return 0;
}
void coach_close(struct coach *c)
{
}
const char *coach_title(const struct coach *c)
{
    return "";
}
const char *coach_file(const struct coach *c)
{
    return "";
}
bool coach_saved(struct coach *c)
{
    return false;
}
void coach_check(struct coach *c, const struct setup *s)
{
}
bool coach_busy(struct coach *c)
{
    return false;
}
void coach_prepare(const struct coach *c, struct setup *s)
{
}
bool coach_passed(const struct coach *c)
{
    return false;
}
const char *coach_report(const struct coach *c)
{
    return "";
}
const struct recording *coach_recording(const struct coach *c)
{
    return 0;
}
const char *coach_hint(const struct coach *c, int i)
{
    return 0;
}
const char *coach_solution(const struct coach *c)
{
    return "";
}
