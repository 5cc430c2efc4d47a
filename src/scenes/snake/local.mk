scenes += snake
libmechtutor_a_SOURCES += \
	src/scenes/snake/body.c src/scenes/snake/body.h \
	src/scenes/snake/close_up.c src/scenes/snake/close_up.h \
	src/scenes/snake/map.c src/scenes/snake/map.h \
	src/scenes/snake/overlays.h \
	src/scenes/snake/race.c src/scenes/snake/race.h \
	src/scenes/snake/law_settings.h \
	src/scenes/snake/curves.c \
	src/scenes/snake/model.c src/scenes/snake/model.h \
	src/scenes/snake/program.c \
	src/scenes/snake/narration.c \
	src/scenes/snake/picture.c \
	src/scenes/snake/tables.h
art_files += src/scenes/snake/sprites.txt

# An exercise's checks run this model, so every workspace has it.
embedded_files += src/scenes/snake/law_settings.h src/scenes/snake/model.c \
	src/scenes/snake/model.h src/scenes/snake/tables.h
embedded_files += data/matter/snake.js data/matter/snake-view.js
