// The benchmark's snake and bar on Chipmunk, with its default solver and no collision shapes.
// Usage: chipmunk snake|bar
#include <chipmunk/chipmunk.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { LINKS = 10, SNAKE_RATE = 240, SNAKE_SECONDS = 600, BAR_RATE = 60, BAR_SECONDS = 60 };

static cpBody *add_box(cpSpace *space, double length, double width, double mass, double x)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(mass, cpMomentForBox(mass, length, width)));
    cpBodySetPosition(body, cpv(x, 0));
    return body;
}

static void drive(cpBody **links, double time)
{
    double behind = 0;
    for (int i = 0; i < LINKS; i++) {
        double motor = 0;
        if (i + 1 < LINKS) {
            double bend = cpBodyGetAngle(links[i + 1]) - cpBodyGetAngle(links[i]);
            double rate =
                cpBodyGetAngularVelocity(links[i + 1]) - cpBodyGetAngularVelocity(links[i]);
            motor = 8 * (0.6 * sin(4 * time + 0.8 * i) - bend) - 0.1 * rate;
        }
        cpVect normal = cpvperp(cpBodyGetRotation(links[i]));
        cpBodySetForce(links[i],
                       cpvmult(normal, -0.48 * 51 * cpvdot(cpBodyGetVelocity(links[i]), normal)));
        cpBodySetTorque(links[i], behind - motor);
        behind = motor;
    }
}

static cpVect centre(cpBody **links)
{
    cpVect sum = cpvzero;
    for (int i = 0; i < LINKS; i++)
        sum = cpvadd(sum, cpBodyGetPosition(links[i]));
    return cpvmult(sum, 1.0 / LINKS);
}

static double snake_speed(cpSpace *space)
{
    cpBody *links[LINKS];
    cpSpaceSetDamping(space, exp(-3));
    for (int i = 0; i < LINKS; i++) {
        links[i] = add_box(space, 0.4, 0.12, 0.48, 0.4 * i);
        if (i > 0)
            cpSpaceAddConstraint(space,
                                 cpPivotJointNew(links[i - 1], links[i], cpv(0.4 * i - 0.2, 0)));
    }
    cpVect halfway = cpvzero;
    for (int step = 0; step < SNAKE_RATE * SNAKE_SECONDS; step++) {
        if (step == SNAKE_RATE * SNAKE_SECONDS / 2)
            halfway = centre(links);
        drive(links, (double)step / SNAKE_RATE);
        cpSpaceStep(space, 1.0 / SNAKE_RATE);
    }
    return cpvdist(centre(links), halfway) / (SNAKE_SECONDS / 2.0);
}

// Per cent of its first height, over one more swing after the minute.
static double bar_height(cpSpace *space)
{
    cpBody *bar = add_box(space, 1.5, 0.2, 3, 0.6);
    cpSpaceSetGravity(space, cpv(0, -9.81));
    cpSpaceAddConstraint(space, cpPivotJointNew(cpSpaceGetStaticBody(space), bar, cpvzero));
    double highest = -1;
    for (int step = 1; step <= BAR_RATE * (BAR_SECONDS + 3); step++) {
        cpSpaceStep(space, 1.0 / BAR_RATE);
        if (step >= BAR_RATE * BAR_SECONDS)
            highest = fmax(highest, sin(cpBodyGetAngle(bar)));
    }
    return 100 * (1 + highest);
}

int main(int argc, char **argv)
{
    cpSpace *space = cpSpaceNew();
    bool bar = argc > 1 && strcmp(argv[1], "bar") == 0;
    printf("result %.6f\n", bar ? bar_height(space) : snake_speed(space));
    return 0;
}
