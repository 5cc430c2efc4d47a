// The arm's controller: what it senses, and the torques that it asks for.
#ifndef SCENES_ARM_CONTROL_H
#define SCENES_ARM_CONTROL_H

#include "sim/scene.h"

// Each is for a struct scene.
void arm_sense(struct sim *sim);
void arm_control(struct sim *sim);

#endif
