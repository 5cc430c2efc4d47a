#include "lesson/illustration.h"

#include <stdlib.h>
#include <string.h>

static void run_to_moment(struct recording *run, const struct illustration *illustration)
{
    recording_finish(run);
    recording_rerun(run, illustration->moment, INFINITY);
    int frame = frames_index_at(&run->frames, illustration->moment);
    run->outcome.time = frames_time(&run->frames, frame);
    memcpy(run->outcome.final, frames_signals(&run->frames, frame),
           (size_t)illustration->setup.scene->signal_count * sizeof *run->outcome.final);
}

void still_make(struct still *still, const struct illustration *illustration)
{
    *still = (struct still){.illustration = illustration};
    recording_start(&still->run, &illustration->setup);
    if (!illustration->shapes_alone || illustration->names.name_count > 0)
        run_to_moment(&still->run, illustration);
    struct trial now = {&illustration->setup, &still->run.outcome};
    still->values = formula_name_values(&illustration->names, now, now);
}

void still_free(struct still *still)
{
    recording_free(&still->run);
    free(still->values);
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
    for (int i = 0; i < illustration->sketch_count; i++) {
        const struct sketch *sketch = &illustration->sketches[i];
        sketch_draw(sketch, sketching->still->values, sketch_role(sketch, sketching->roles),
                    diagram);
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
        sketch_cover(&illustration->sketches[i], still->values, &box);
    camera_frame(&diagram.drawing.camera, box, (struct margins){6, 6, 1, 1}); // for the labels
    draw_sketches(&diagram, &sketching);
    return diagram.drawing;
}
