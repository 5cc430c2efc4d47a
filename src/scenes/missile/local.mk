scenes += missile
libmechtutor_a_SOURCES += \
	src/scenes/missile/law_settings.h \
	src/scenes/missile/curves.c \
	src/scenes/missile/close_up.c src/scenes/missile/close_up.h \
	src/scenes/missile/flight.c src/scenes/missile/flight.h \
	src/scenes/missile/framing.c src/scenes/missile/framing.h \
	src/scenes/missile/hardware.c src/scenes/missile/hardware.h \
	src/scenes/missile/marks.c src/scenes/missile/marks.h \
	src/scenes/missile/model.c src/scenes/missile/model.h \
	src/scenes/missile/program.c \
	src/scenes/missile/narration.c \
	src/scenes/missile/notes.c src/scenes/missile/notes.h \
	src/scenes/missile/overlays.h \
	src/scenes/missile/picture.c \
	src/scenes/missile/rocket.c src/scenes/missile/rocket.h \
	src/scenes/missile/turn.c src/scenes/missile/turn.h \
	src/scenes/missile/tables.h
art_files += src/scenes/missile/sprites.txt

# An exercise's checks run this model, so every workspace has it.
embedded_files += src/scenes/missile/law_settings.h src/scenes/missile/model.c \
	src/scenes/missile/model.h src/scenes/missile/tables.h
embedded_files += src/sim/motor.c src/sim/motor.h src/sim/motor_tables.h src/sim/sensor.c \
	src/sim/sensor.h src/sim/loop.c src/sim/loop.h
embedded_files += data/matter/missile.js data/matter/missile-motor.js data/matter/missile-view.js
