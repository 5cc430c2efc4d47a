#include "tutor/player.h"

static const double HOLD = 1.5;     // s on the last frame before it plays again
static const double SHORTEST = 1.5; // s; a briefer run, such as a blow-up, is slowed to this
enum { SLOWEST = 6, FASTEST = -2, SCRUB_PARTS = 40 };

double player_end(struct comparison runs)
{
    if (!runs.before || !runs.now->done || runs.now->outcome.diverged)
        return frames_last_time(&runs.now->frames);
    return fmax(frames_last_time(&runs.now->frames), frames_last_time(&runs.before->frames));
}

double player_speed(const struct player *player, struct comparison runs)
{
    double speed = runs.step->speed;
    if (runs.now->done && player_end(runs) > 0)
        speed = fmin(speed, exp2(floor(log2(player_end(runs) / SHORTEST))));
    return ldexp(speed, -player->slowdown);
}

bool player_moving(const struct player *player, struct comparison runs)
{
    return !player->paused && !(runs.now->outcome.diverged && player->time >= player_end(runs));
}

void player_rewind(struct player *player)
{
    *player = (struct player){.slowdown = player->slowdown};
}

void player_advance(struct player *player, struct comparison runs, double seconds)
{
    if (!player_moving(player, runs))
        return;
    double end = player_end(runs);
    if (player->time < end) {
        player->time = fmin(player->time + seconds * player_speed(player, runs), end);
        player->held = 0;
    } else if (runs.now->done) {
        player->held += seconds;
        if (player->held > HOLD)
            player_rewind(player);
    }
}

void player_change_speed(struct player *player, int direction)
{
    int slowdown = player->slowdown - direction;
    if (slowdown >= FASTEST && slowdown <= SLOWEST)
        player->slowdown = slowdown;
}

void player_step(struct player *player, struct comparison runs, int direction)
{
    player->time = recording_neighbour(runs.now, player->time, direction);
    player->paused = true;
}

void player_seek(struct player *player, struct comparison runs, double time)
{
    player->time = fmax(0, fmin(time, player_end(runs)));
    player->paused = true;
}

void player_scrub(struct player *player, struct comparison runs, int direction)
{
    player_seek(player, runs, player->time + direction * player_end(runs) / SCRUB_PARTS);
}
