#include "lesson/illustration.h"

#include <string.h>

void still_make(struct still *still, const struct illustration *illustration)
{
    struct recording *run = &still->run;
    *still = (struct still){.illustration = illustration};
    recording_start(run, &illustration->setup);
    bool needs_run = !illustration->shapes_alone;
    for (int i = 0; i < illustration->sketch_count; i++)
        for (int k = 0; k < SKETCH_NUMBERS && illustration->sketches[i].numbers[k]; k++)
            needs_run |= illustration->sketches[i].numbers[k]->name_count > 0;
    if (!needs_run)
        return;
    recording_finish(run);
    recording_rerun(run, illustration->moment, INFINITY);
    int frame = frames_index_at(&run->frames, illustration->moment);
    run->outcome.time = frames_time(&run->frames, frame);
    memcpy(run->outcome.final, frames_signals(&run->frames, frame),
           (size_t)illustration->setup.scene->signal_count * sizeof *run->outcome.final);
}

void still_free(struct still *still)
{
    recording_free(&still->run);
}

struct trial still_trial(const struct still *still)
{
    return (struct trial){&still->illustration->setup, &still->run.outcome};
}

void still_add_roles(const struct still *still, struct symbol_roles *roles)
{
    const struct illustration *illustration = still->illustration;
    if (!illustration->shapes_alone) {
        struct symbol_roles named = picture_symbols(&still->run.frames, illustration->overlays);
        symbol_roles_merge(roles, &named);
    }
    for (int i = 0; i < illustration->sketch_count; i++) {
        const struct sketch *sketch = &illustration->sketches[i];
        enum role role = sketch_role(sketch, roles);
        if (sketch->label && role != ROLE_PLAIN)
            symbol_roles_add(roles, sketch->label, role);
    }
}

struct sketching {
    const struct still *still;
    const struct symbol_roles *roles;
};

static void draw_sketches(struct diagram *diagram, const void *context)
{
    const struct sketching *sketching = context;
    const struct illustration *illustration = sketching->still->illustration;
    struct trial now = still_trial(sketching->still);
    for (int i = 0; i < illustration->sketch_count; i++) {
        const struct sketch *sketch = &illustration->sketches[i];
        if (sketch_has_value(sketch, now))
            sketch_draw(sketch, now, sketch_role(sketch, sketching->roles), diagram);
    }
}

struct drawing still_drawing(const struct still *still, const struct symbol_roles *roles, int width,
                             bool unicode)
{
    const struct illustration *illustration = still->illustration;
    struct sketching sketching = {still, roles};
    if (!illustration->shapes_alone)
        return picture_drawing(&(struct picture){.now = &still->run.frames,
                                                 .time = illustration->moment,
                                                 .overlays = illustration->overlays,
                                                 .unicode = unicode,
                                                 .add_shapes = draw_sketches,
                                                 .context = &sketching},
                               width, illustration->rows);
    struct diagram diagram = {.drawing = drawing_new(width, illustration->rows),
                              .unicode = unicode};
    struct box box = BOX_EMPTY;
    for (int i = 0; i < illustration->sketch_count; i++)
        if (sketch_has_value(&illustration->sketches[i], still_trial(still)))
            sketch_cover(&illustration->sketches[i], still_trial(still), &box);
    camera_frame(&diagram.drawing.camera, box, (struct margins){6, 6, 1, 1}); // for the labels
    draw_sketches(&diagram, &sketching);
    return diagram.drawing;
}
