# The starters and their hints are compiled in, so a lesson copied elsewhere still finds them.
exercise_files = \
	lessons/01-damper/exercises/clamp_torque.c \
	lessons/01-damper/exercises/damper_torque.c \
	lessons/01-damper/exercises/euler_step.c \
	lessons/01-damper/exercises/hints.md \
	lessons/01-damper/exercises/reduced_inertia.c \
	lessons/02-missile/exercises/bearing.c \
	lessons/02-missile/exercises/hints.md \
	lessons/02-missile/exercises/intercept.c \
	lessons/02-missile/exercises/pd_torque.c \
	lessons/02-missile/exercises/thrust.c \
	lessons/02-missile/exercises/wrap_angle.c \
	lessons/03-arm/exercises/forward_kinematics.c \
	lessons/03-arm/exercises/gravity_torque.c \
	lessons/03-arm/exercises/hints.md \
	lessons/03-arm/exercises/inverse_kinematics.c \
	lessons/03-arm/exercises/joint_pd.c \
	lessons/04-archerfish/exercises/hints.md \
	lessons/04-archerfish/exercises/impact.c \
	lessons/04-archerfish/exercises/launch_drag.c \
	lessons/04-archerfish/exercises/launch_vacuum.c \
	lessons/04-archerfish/exercises/snell.c \
	lessons/05-snake/exercises/chain_torques.c \
	lessons/05-snake/exercises/hints.md \
	lessons/05-snake/exercises/lateral_drag.c \
	lessons/05-snake/exercises/serpenoid.c \
	lessons/05-snake/exercises/steer_to_goal.c

embedded_files += $(exercise_files)
EXTRA_DIST += $(exercise_files)
