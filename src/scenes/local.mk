libmechtutor_a_SOURCES += \
	src/scenes/archerfish.c src/scenes/archerfish.h \
	src/scenes/arm.c src/scenes/arm.h \
	src/scenes/common.c src/scenes/common.h \
	src/scenes/damper.c src/scenes/damper.h \
	src/scenes/film.c src/scenes/film.h \
	src/scenes/missile.c src/scenes/missile.h \
	src/scenes/param.c src/scenes/param.h \
	src/scenes/picture.h \
	src/scenes/response.c src/scenes/response.h \
	src/scenes/rest.c src/scenes/rest.h \
	src/scenes/scene.c src/scenes/scene.h \
	src/scenes/setup.c src/scenes/setup.h \
	src/scenes/sim.c src/scenes/sim.h \
	src/scenes/snake.c src/scenes/snake.h
