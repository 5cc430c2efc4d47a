// A run, kept as frames. Pictures and plots draw from it alone, so any moment can be shown.
#ifndef SCENES_FILM_H
#define SCENES_FILM_H

#include "scenes/setup.h"

struct pose {
    vec2 position; // m, of the centre
    double angle;  // rad
    vec2 velocity; // m/s
};

// A frame is `width` doubles: the time, the scene's signals, then a pose for each body.
struct film {
    struct setup setup;
    double constants[SCENE_MAX_VALUES];
    double *frames;
    size_t width;
    int count, bodies;
};

struct sim;

void film_start(struct film *film, const struct sim *sim, int capacity);
void film_shoot(struct film *film, const struct sim *sim); // adds the present as a frame
void film_reshoot(struct film *film, int frame, const struct sim *sim); // in place of that one
void film_free(struct film *film);

bool film_equal(const struct film *a, const struct film *b); // frame for frame
double film_time(const struct film *film, int frame);
const double *film_signals(const struct film *film, int frame);
struct pose film_pose(const struct film *film, int frame, int body);
int film_frame_at(const struct film *film, double time); // the last one not after `time`

#endif
