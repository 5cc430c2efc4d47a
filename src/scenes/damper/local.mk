scenes += damper
libmechtutor_a_SOURCES += \
	src/scenes/damper/law_settings.h \
	src/scenes/damper/curves.c \
	src/scenes/damper/model.c src/scenes/damper/model.h \
	src/scenes/damper/program.c \
	src/scenes/damper/narration.c \
	src/scenes/damper/annotate.c src/scenes/damper/annotate.h \
	src/scenes/damper/gauges.c src/scenes/damper/gauges.h \
	src/scenes/damper/parts.c src/scenes/damper/parts.h \
	src/scenes/damper/overlays.h \
	src/scenes/damper/picture.c \
	src/scenes/damper/tables.h
art_files += src/scenes/damper/sprites.txt
embedded_files += data/matter/damper.js data/matter/damper-view.js
