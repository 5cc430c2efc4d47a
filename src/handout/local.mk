libmechtutor_a_SOURCES += \
	src/handout/figures.c \
	src/handout/handout.c src/handout/handout.h \
	src/handout/html.c src/handout/html.h \
	src/handout/step.h \
	src/handout/tasks.c \
	src/handout/text.c \
	src/handout/wording.c src/handout/wording.h

embedded_files += data/handout/style.css
