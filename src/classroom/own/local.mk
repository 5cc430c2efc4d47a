libmechtutor_a_SOURCES += \
	src/classroom/own/cases.c src/classroom/own/cases.h \
	src/classroom/own/folder.c src/classroom/own/folder.h \
	src/classroom/own/own_exercise.c src/classroom/own/own_exercise.h \
	src/classroom/own/proof.c src/classroom/own/proof.h \
	src/classroom/own/run.c src/classroom/own/run.h \
	src/classroom/own/settings.c src/classroom/own/settings.h \
	src/classroom/own/source.c src/classroom/own/source.h \
	src/classroom/own/template.c src/classroom/own/template.h \
	src/classroom/own/texts.c src/classroom/own/texts.h

own_template = \
	data/templates/exercise/exercise.md \
	data/templates/exercise/mistakes/upside_down.c \
	data/templates/exercise/solution.c

EXTRA_DIST += $(own_template)
embedded_files += $(own_template)
