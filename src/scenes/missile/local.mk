scenes += missile
libmechtutor_a_SOURCES += \
	src/scenes/missile/law_settings.h \
	src/scenes/missile/curves.c \
	src/scenes/missile/model.c src/scenes/missile/model.h \
	src/scenes/missile/narration.c \
	src/scenes/missile/picture.c \
	src/scenes/missile/tables.h
embedded_files += src/scenes/missile/sprites.txt

# An exercise's checks run this model, so every workspace has it.
embedded_files += src/scenes/missile/law_settings.h src/scenes/missile/model.c \
	src/scenes/missile/model.h src/scenes/missile/tables.h
