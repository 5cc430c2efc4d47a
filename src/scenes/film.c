#include "scenes/film.h"

#include "base/mem.h"
#include "scenes/sim.h"

#include <stdlib.h>
#include <string.h>

enum { POSE_WIDTH = 5 };

static double *frame_of(const struct film *film, int frame)
{
    return film->frames + (size_t)frame * film->width;
}

static double *pose_of(const struct film *film, int frame, int body)
{
    return frame_of(film, frame) + 1 + film->setup.scene->signal_count + POSE_WIDTH * (size_t)body;
}

void film_start(struct film *film, const struct sim *sim, int capacity)
{
    *film = (struct film){.setup = sim->setup, .bodies = sim->world.body_count};
    memcpy(film->constants, sim->constants, sizeof film->constants);
    film->width = 1 + (size_t)sim->setup.scene->signal_count + POSE_WIDTH * (size_t)film->bodies;
    film->frames = mem_resize(NULL, (size_t)capacity, film->width * sizeof(double));
}

void film_reshoot(struct film *film, int frame, const struct sim *sim)
{
    frame_of(film, frame)[0] = sim->time;
    sim_read(sim, frame_of(film, frame) + 1);
    for (int i = 0; i < film->bodies; i++) {
        const struct body_state *now = &sim->world.bodies[i].now;
        double pose[POSE_WIDTH] = {now->position.x, now->position.y, now->angle, now->velocity.x,
                                   now->velocity.y};
        memcpy(pose_of(film, frame, i), pose, sizeof pose);
    }
}

void film_shoot(struct film *film, const struct sim *sim)
{
    film_reshoot(film, film->count++, sim);
}

void film_free(struct film *film)
{
    free(film->frames);
    *film = (struct film){0};
}

bool film_equal(const struct film *a, const struct film *b)
{
    bool equal = a->count == b->count && a->width == b->width;
    for (size_t i = 0; equal && i < (size_t)a->count * a->width; i++)
        equal = a->frames[i] == b->frames[i];
    return equal;
}

double film_time(const struct film *film, int frame)
{
    return frame_of(film, frame)[0];
}

const double *film_signals(const struct film *film, int frame)
{
    return frame_of(film, frame) + 1;
}

struct pose film_pose(const struct film *film, int frame, int body)
{
    const double *pose = pose_of(film, frame, body);
    return (struct pose){{pose[0], pose[1]}, pose[2], {pose[3], pose[4]}};
}

int film_frame_at(const struct film *film, double time)
{
    int low = 0, high = film->count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (film_time(film, middle) <= time)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
