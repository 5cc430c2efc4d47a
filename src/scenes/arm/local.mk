scenes += arm
libmechtutor_a_SOURCES += \
	src/scenes/arm/angle.c src/scenes/arm/angle.h \
	src/scenes/arm/annotations.c src/scenes/arm/annotations.h \
	src/scenes/arm/body.c src/scenes/arm/body.h \
	src/scenes/arm/control.c src/scenes/arm/control.h \
	src/scenes/arm/law_settings.h \
	src/scenes/arm/curves.c \
	src/scenes/arm/hardware.c src/scenes/arm/hardware.h \
	src/scenes/arm/limits.c src/scenes/arm/limits.h \
	src/scenes/arm/measure.c src/scenes/arm/measure.h \
	src/scenes/arm/model.c src/scenes/arm/model.h \
	src/scenes/arm/program.c \
	src/scenes/arm/narration.c \
	src/scenes/arm/overlays.h \
	src/scenes/arm/picture.c \
	src/scenes/arm/points.c src/scenes/arm/points.h \
	src/scenes/arm/props.c src/scenes/arm/props.h \
	src/scenes/arm/skeleton.c src/scenes/arm/skeleton.h \
	src/scenes/arm/state.h \
	src/scenes/arm/status.c src/scenes/arm/status.h \
	src/scenes/arm/tables.h
art_files += src/scenes/arm/sprites.txt
embedded_files += data/matter/arm.js data/matter/arm-motors.js data/matter/arm-scale.js \
	data/matter/arm-view.js

# An exercise's checks run this model, so every workspace has it.
embedded_files += src/scenes/arm/law_settings.h src/scenes/arm/limits.c src/scenes/arm/limits.h \
	src/scenes/arm/model.c src/scenes/arm/model.h src/scenes/arm/state.h src/scenes/arm/tables.h \
	src/scenes/arm/control.c src/scenes/arm/control.h \
	src/scenes/arm/measure.c src/scenes/arm/measure.h \
	src/sim/settling.c src/sim/settling.h
