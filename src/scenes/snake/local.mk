scenes += snake
libmechtutor_a_SOURCES += \
	src/scenes/snake/body.c src/scenes/snake/body.h \
	src/scenes/snake/camera.c src/scenes/snake/camera.h \
	src/scenes/snake/model.c src/scenes/snake/model.h \
	src/scenes/snake/narration.c \
	src/scenes/snake/picture.c \
	src/scenes/snake/tables.h
embedded_files += src/scenes/snake/sprites.txt
