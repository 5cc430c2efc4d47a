// The clock that plays a run. It is already made, so no frame rate can change it.
#ifndef TUTOR_PLAYER_H
#define TUTOR_PLAYER_H

#include "tutor/comparison.h"

struct player {
    double time;  // s, of the run
    double held;  // s of real time spent on the last frame
    int slowdown; // halvings of the step's own speed
    bool paused;
};

double player_end(struct comparison runs); // s, of the last frame there is so far
double player_speed(const struct player *player, struct comparison runs);
bool player_moving(const struct player *player, struct comparison runs);

void player_rewind(struct player *player); // and play
void player_advance(struct player *player, struct comparison runs, double seconds);
void player_change_speed(struct player *player, int direction);

// These pause.
void player_seek(struct player *player, struct comparison runs, double time);
void player_step(struct player *player, struct comparison runs, int direction);  // one step
void player_scrub(struct player *player, struct comparison runs, int direction); // 1/40 of the run

#endif
