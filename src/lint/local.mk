libmechtutor_a_SOURCES += \
	src/lint/algebra.c src/lint/algebra.h \
	src/lint/equations.c \
	src/lint/figures.c \
	src/lint/lint.c src/lint/lint.h \
	src/lint/meanings.c \
	src/lint/questions.c \
	src/lint/review.c \
	src/lint/step.h \
	src/lint/samples.c src/lint/samples.h \
	src/lint/text.c \
	src/lint/unknowns.c src/lint/unknowns.h \
	src/lint/why.c
