#include "sim/frames.h"

#include "base/mem.h"
#include "sim/sim.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// x and y are from the frame's origin, the first body's centre, so they stay small on a long
// journey.
struct packed_pose {
    float x, y, angle, command;
};

struct packed_kinetics {
    float vx, vy, spin, force_x, force_y, torque;
};

enum {
    ORIGIN_WIDTH = sizeof(vec2) / sizeof(double),
    POSE_WIDTH = sizeof(struct packed_pose) / sizeof(double),
    KINETICS_WIDTH = sizeof(struct packed_kinetics) / sizeof(double),
};

static double *frame_of(const struct frames *frames, int frame)
{
    return frames->values + (size_t)frame * frames->width;
}

static double *origin_of(const struct frames *frames, int frame)
{
    return frame_of(frames, frame) + 1 + frames->setup.scene->signal_count;
}

static double *pose_of(const struct frames *frames, int frame, int body)
{
    return origin_of(frames, frame) + ORIGIN_WIDTH + POSE_WIDTH * (size_t)body;
}

static int count_kinetic(const struct frames *frames)
{
    return frames->bodies < FRAMES_KINETIC_BODIES ? frames->bodies : FRAMES_KINETIC_BODIES;
}

static double *kinetics_of(const struct frames *frames, int frame, int body)
{
    assert(body < count_kinetic(frames));
    return pose_of(frames, frame, frames->bodies) + KINETICS_WIDTH * (size_t)body;
}

void frames_start(struct frames *frames, const struct sim *sim, int capacity)
{
    *frames = (struct frames){.setup = sim->setup, .bodies = sim->world.body_count};
    memcpy(frames->constants, sim->constants, sizeof frames->constants);
    frames->width = 1 + (size_t)sim->setup.scene->signal_count + ORIGIN_WIDTH +
                    POSE_WIDTH * (size_t)frames->bodies +
                    KINETICS_WIDTH * (size_t)count_kinetic(frames);
    frames->values = mem_resize(NULL, (size_t)capacity, frames->width * sizeof(double));
}

void frames_replace(struct frames *frames, int frame, const struct sim *sim)
{
    const struct scene *scene = sim->setup.scene;
    frame_of(frames, frame)[0] = sim->time;
    sim_read(sim, frame_of(frames, frame) + 1);
    vec2 origin = frames->bodies > 0 ? sim->world.bodies[0].now.position : (vec2){0, 0};
    memcpy(origin_of(frames, frame), &origin, sizeof origin);
    for (int i = 0; i < frames->bodies; i++) {
        const struct body_state *now = &sim->world.bodies[i].now;
        double command = scene->read_command ? scene->read_command(sim, i) : 0;
        struct packed_pose pose = {(float)(now->position.x - origin.x),
                                   (float)(now->position.y - origin.y), (float)now->angle,
                                   (float)command};
        memcpy(pose_of(frames, frame, i), &pose, sizeof pose);
    }
    for (int i = 0; i < count_kinetic(frames); i++) {
        const struct body *body = &sim->world.bodies[i];
        struct packed_kinetics kinetics = {(float)body->now.velocity.x, (float)body->now.velocity.y,
                                           (float)body->now.spin,       (float)body->force.x,
                                           (float)body->force.y,        (float)body->torque};
        memcpy(kinetics_of(frames, frame, i), &kinetics, sizeof kinetics);
    }
}

void frames_add(struct frames *frames, const struct sim *sim)
{
    frames_replace(frames, frames->count++, sim);
}

void frames_free(struct frames *frames)
{
    free(frames->values);
    *frames = (struct frames){0};
}

bool frames_equal(const struct frames *a, const struct frames *b)
{
    bool equal = a->count == b->count && a->width == b->width;
    for (size_t i = 0; equal && i < (size_t)a->count * a->width; i++)
        equal = a->values[i] == b->values[i];
    return equal;
}

double frames_constant(const struct frames *frames, const char *name)
{
    const struct scene *scene = frames->setup.scene;
    for (int i = 0; i < scene->constant_count; i++)
        if (strcmp(scene->constants[i].name, name) == 0)
            return frames->constants[i];
    return NAN;
}

double frames_time(const struct frames *frames, int frame)
{
    return frame_of(frames, frame)[0];
}

double frames_last_time(const struct frames *frames)
{
    return frames_time(frames, frames->count - 1);
}

const double *frames_signals(const struct frames *frames, int frame)
{
    return frame_of(frames, frame) + 1;
}

struct pose frames_pose(const struct frames *frames, int frame, int body)
{
    struct packed_pose pose;
    memcpy(&pose, pose_of(frames, frame, body), sizeof pose);
    const double *origin = origin_of(frames, frame);
    return (struct pose){{origin[0] + pose.x, origin[1] + pose.y}, pose.angle, pose.command};
}

struct kinetics frames_kinetics(const struct frames *frames, int frame, int body)
{
    struct packed_kinetics packed;
    memcpy(&packed, kinetics_of(frames, frame, body), sizeof packed);
    return (struct kinetics){
        {packed.vx, packed.vy}, packed.spin, {packed.force_x, packed.force_y}, packed.torque};
}

int frames_index_at(const struct frames *frames, double time)
{
    int low = 0, high = frames->count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (frames_time(frames, middle) <= time)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
