libmechtutor_a_SOURCES += \
	src/sim/curves.h \
	src/sim/diagram.c src/sim/diagram.h \
	src/sim/frames.c src/sim/frames.h \
	src/sim/graph.c src/sim/graph.h \
	src/sim/measured.c src/sim/measured.h \
	src/sim/loop.c src/sim/loop.h \
	src/sim/motor.c src/sim/motor.h src/sim/motor_tables.h \
	src/sim/motor_view.c src/sim/motor_view.h \
	src/sim/narration.c src/sim/narration.h \
	src/sim/outcome.c src/sim/outcome.h \
	src/sim/param.c src/sim/param.h \
	src/sim/picture.c src/sim/picture.h \
	src/sim/program.c src/sim/program.h src/sim/template.c src/sim/template.h \
	src/sim/recording.c src/sim/recording.h \
	src/sim/response.c src/sim/response.h \
	src/sim/run_view.c src/sim/run_view.h \
	src/sim/scene.c src/sim/scene.h \
	src/sim/scene_tables.c src/sim/scene_tables.h \
	src/sim/sensor.c src/sim/sensor.h \
	src/sim/settling.c src/sim/settling.h \
	src/sim/setup.c src/sim/setup.h \
	src/sim/sim.c src/sim/sim.h \
	src/sim/sketch.c src/sim/sketch.h src/sim/parse_sketch.c \
	src/sim/sweep.c src/sim/sweep.h \
	src/sim/trace.c src/sim/trace.h \
	src/sim/warnings.c src/sim/warnings.h
