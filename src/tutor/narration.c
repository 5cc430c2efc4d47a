#include "tutor/narration.h"

#include "sim/narration.h"

#include <ctype.h>
#include <string.h>

static struct buf tell(const struct step *step, const struct recording *run)
{
    const struct scene_narration *narration = run->frames.setup.scene->narration;
    struct buf words = {0};
    if (run->outcome.diverged)
        buf_addf(&words, "it blows up after %s s", number_short(run->outcome.time).text);
    else if (narration && narration->tell_of && step->graph_count > 0)
        narration->tell_of(&words, run, step->graphs[0].signal);
    else if (narration)
        narration->tell(&words, run);
    return words;
}

void narration_add(struct buf *out, struct comparison runs)
{
    struct buf now = tell(runs.step, runs.now);
    struct buf before = runs.before ? tell(runs.step, runs.before) : (struct buf){0};
    if (before.length > 0 && strcmp(before.data, buf_text(&now)) != 0)
        buf_addf(out, "%c%s%s: %s.\n", toupper(runs.before_name[0]), runs.before_name + 1,
                 runs.step->setup.scene->measured ? "" : " (the ghost)", before.data);
    if (now.length > 0)
        buf_addf(out, "Now: %s.\n", now.data);
    buf_free(&now);
    buf_free(&before);
}
