libmechtutor_a_SOURCES += \
	src/scenes/archerfish.c src/scenes/archerfish.h src/scenes/archerfish_tables.h \
	src/scenes/arm.c src/scenes/arm.h src/scenes/arm_tables.h \
	src/scenes/common.c src/scenes/common.h \
	src/scenes/damper.c src/scenes/damper.h src/scenes/damper_tables.h \
	src/scenes/film.c src/scenes/film.h \
	src/scenes/missile.c src/scenes/missile.h src/scenes/missile_tables.h \
	src/scenes/param.c src/scenes/param.h \
	src/scenes/picture.h \
	src/scenes/response.c src/scenes/response.h \
	src/scenes/rest.c src/scenes/rest.h \
	src/scenes/scene.c src/scenes/scene.h \
	src/scenes/setup.c src/scenes/setup.h \
	src/scenes/sim.c src/scenes/sim.h \
	src/scenes/snake.c src/scenes/snake.h src/scenes/snake_tables.h

# Pictures
libmechtutor_a_SOURCES += \
	src/scenes/archerfish_optics.c src/scenes/archerfish_optics.h src/scenes/archerfish_picture.c \
	src/scenes/arm_picture.c src/scenes/arm_props.c src/scenes/arm_props.h \
	src/scenes/damper_picture.c \
	src/scenes/missile_picture.c \
	src/scenes/picture.c src/scenes/picture_stage.c src/scenes/picture_stage.h \
	src/scenes/snake_body.c src/scenes/snake_body.h \
	src/scenes/snake_camera.c src/scenes/snake_camera.h src/scenes/snake_picture.c
