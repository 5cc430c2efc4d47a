// One run at the moment that a picture shows.
#ifndef SIM_RUN_VIEW_H
#define SIM_RUN_VIEW_H

#include "render/ink.h"
#include "sim/frames.h"

struct run_view {
    const struct frames *frames;
    int frame;
    const double *params, *constants, *signals;
    int calm; // how many frames come before any blow-up; only they are framed
    bool ghost;
};

struct run_view run_view_at(const struct frames *frames, double time, bool ghost);
struct run_view run_view_at_frame(const struct run_view *run, int frame); // another moment of it
struct pose run_view_pose(const struct run_view *run, int body);
struct kinetics run_view_kinetics(const struct run_view *run, int body);
int run_view_stride(const struct run_view *run); // between the frames that framing looks at

// What is asked for, or else the ghost's role, and its dotted line.
enum role run_view_role(const struct run_view *run, enum role role);
struct ink run_view_ink(const struct run_view *run, enum role role);

#endif
