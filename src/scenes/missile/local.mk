scenes += missile
libmechtutor_a_SOURCES += \
	src/scenes/missile/model.c src/scenes/missile/model.h \
	src/scenes/missile/narration.c \
	src/scenes/missile/picture.c \
	src/scenes/missile/tables.h
embedded_files += src/scenes/missile/sprites.txt
