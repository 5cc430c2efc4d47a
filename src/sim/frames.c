#include "sim/frames.h"

#include "base/mem.h"
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

struct packed_pose {
    double x, y;
    float angle, vx, vy, spin, force_x, force_y, torque, command;
};

enum { POSE_WIDTH = sizeof(struct packed_pose) / sizeof(double) };

static double *frame_of(const struct frames *frames, int frame)
{
    return frames->values + (size_t)frame * frames->width;
}

static double *pose_of(const struct frames *frames, int frame, int body)
{
    return frame_of(frames, frame) + 1 + frames->setup.scene->signal_count +
           POSE_WIDTH * (size_t)body;
}

void frames_start(struct frames *frames, const struct sim *sim, int capacity)
{
    *frames = (struct frames){.setup = sim->setup, .bodies = sim->world.body_count};
    memcpy(frames->constants, sim->constants, sizeof frames->constants);
    frames->width =
        1 + (size_t)sim->setup.scene->signal_count + POSE_WIDTH * (size_t)frames->bodies;
    frames->values = mem_resize(NULL, (size_t)capacity, frames->width * sizeof(double));
}

void frames_replace(struct frames *frames, int frame, const struct sim *sim)
{
    const struct scene *scene = sim->setup.scene;
    frame_of(frames, frame)[0] = sim->time;
    sim_read(sim, frame_of(frames, frame) + 1);
    for (int i = 0; i < frames->bodies; i++) {
        const struct body *body = &sim->world.bodies[i];
        const struct body_state *now = &body->now;
        struct packed_pose pose = {
            now->position.x,        now->position.y,
            (float)now->angle,      (float)now->velocity.x,
            (float)now->velocity.y, (float)now->spin,
            (float)body->force.x,   (float)body->force.y,
            (float)body->torque,    (float)(scene->read_command ? scene->read_command(sim, i) : 0)};
        memcpy(pose_of(frames, frame, i), &pose, sizeof pose);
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
    return (struct pose){.position = {pose.x, pose.y},
                         .angle = pose.angle,
                         .velocity = {pose.vx, pose.vy},
                         .spin = pose.spin,
                         .force = {pose.force_x, pose.force_y},
                         .torque = pose.torque,
                         .command = pose.command};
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
