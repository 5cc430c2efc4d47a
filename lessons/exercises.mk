# The one list of exercises, in the order of the course.
exercises = \
	lessons/01-damper/exercises/damper_torque \
	lessons/01-damper/exercises/reduced_inertia \
	lessons/01-damper/exercises/clamp_torque \
	lessons/01-damper/exercises/euler_step \
	lessons/02-missile/exercises/bearing \
	lessons/02-missile/exercises/wrap_angle \
	lessons/02-missile/exercises/pd_torque \
	lessons/02-missile/exercises/thrust \
	lessons/02-missile/exercises/intercept \
	lessons/03-arm/exercises/forward_kinematics \
	lessons/03-arm/exercises/inverse_kinematics \
	lessons/03-arm/exercises/joint_pd \
	lessons/03-arm/exercises/gravity_torque \
	lessons/04-archerfish/exercises/launch_vacuum \
	lessons/04-archerfish/exercises/launch_drag \
	lessons/04-archerfish/exercises/snell \
	lessons/04-archerfish/exercises/impact \
	lessons/05-snake/exercises/serpenoid \
	lessons/05-snake/exercises/chain_torques \
	lessons/05-snake/exercises/lateral_drag \
	lessons/05-snake/exercises/steer_to_goal \
	lessons/07-motors/exercises/pid_step \
	lessons/07-motors/exercises/anti_windup \
	lessons/07-motors/exercises/low_pass \
	lessons/07-motors/exercises/missile_controller \
	lessons/07-motors/exercises/arm_controller

# They are compiled in, so a lesson copied elsewhere still finds them.
libmechtutor_a_SOURCES += $(exercises:=/check.c)
embedded_files += $(exercises:=/check.c) $(exercises:=/starter.c) $(exercises:=/hints.md)
EXTRA_DIST += $(exercises:=/samples.txt)

generated_sources += exercise_list.c
exercise_list.c: data/build/list.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/data/build/list.sh classroom/checks/exercise.h exercise \
	    $$(basename -a $(exercises)) >$@.tmp && mv $@.tmp $@
