libmechtutor_a_SOURCES += \
	src/lint/equations.c \
	src/lint/figures.c \
	src/lint/lint.c src/lint/lint.h \
	src/lint/meanings.c \
	src/lint/questions.c \
	src/lint/review.c \
	src/lint/step.h \
	src/lint/text.c
