nobase_dist_pkgdata_DATA += \
	lessons/01-damper/lesson.md \
	lessons/02-missile/lesson.md \
	lessons/03-arm/lesson.md \
	lessons/04-archerfish/lesson.md \
	lessons/05-snake/lesson.md \
	lessons/06-timestep/lesson.md \
	lessons/07-motors/lesson.md \
	lessons/08-balance/lesson.md

# Examples for authors. They open by name, and are not in the menu.
nobase_dist_pkgdata_DATA += \
	lessons/models/dc-motor.md \
	lessons/models/orbit.md \
	lessons/models/pendulum.md \
	lessons/models/spring.md

include lessons/exercises.mk
