scenes += archerfish
libmechtutor_a_SOURCES += \
	src/scenes/archerfish/guides.c \
	src/scenes/archerfish/law_settings.h \
	src/scenes/archerfish/curves.c \
	src/scenes/archerfish/model.c src/scenes/archerfish/model.h \
	src/scenes/archerfish/program.c \
	src/scenes/archerfish/narration.c \
	src/scenes/archerfish/optics.c src/scenes/archerfish/optics.h \
	src/scenes/archerfish/picture.c \
	src/scenes/archerfish/result.c \
	src/scenes/archerfish/tables.h \
	src/scenes/archerfish/view.h
art_files += src/scenes/archerfish/sprites.txt
embedded_files += data/matter/archerfish.js data/matter/archerfish-view.js
