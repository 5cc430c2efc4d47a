libmechtutor_a_SOURCES += \
	src/lesson/course.c src/lesson/course.h \
	src/lesson/course_files.c \
	src/lesson/decode.c src/lesson/decode.h \
	src/lesson/excerpts.c src/lesson/excerpts.h \
	src/lesson/fields.c src/lesson/fields.h \
	src/lesson/figure.c src/lesson/figure.h \
	src/lesson/fit.c src/lesson/fit.h \
	src/lesson/formula.c src/lesson/formula.h \
	src/lesson/free_play.c src/lesson/free_play.h \
	src/lesson/glossary.c src/lesson/glossary.h \
	src/lesson/goals.c src/lesson/goals.h \
	src/lesson/illustration.c src/lesson/illustration.h \
	src/lesson/lesson.c src/lesson/lesson.h \
	src/lesson/live.c src/lesson/live.h \
	src/lesson/meanings.c src/lesson/meanings.h \
	src/lesson/measured_file.c src/lesson/measured_file.h \
	src/lesson/measured_header.c src/lesson/measured_header.h \
	src/lesson/names.c src/lesson/names.h \
	src/lesson/outline.c src/lesson/outline.h \
	src/lesson/parse.c src/lesson/parse.h \
	src/lesson/parse_challenge.c \
	src/lesson/parse_claims.c \
	src/lesson/parse_glossary.c \
	src/lesson/parse_model.c src/lesson/parse_model.h \
	src/lesson/parse_model_parameters.c src/lesson/parse_model_shapes.c \
	src/lesson/parse_model_symbols.c \
	src/lesson/parse_prediction.c \
	src/lesson/parse_question.c \
	src/lesson/parse_simulation.c \
	src/lesson/parse_symbols.c \
	src/lesson/problems.c src/lesson/problems.h \
	src/lesson/question.c src/lesson/question.h \
	src/lesson/sentences.c src/lesson/sentences.h \
	src/lesson/starter.c src/lesson/starter.h \
	src/lesson/why.c src/lesson/why.h src/lesson/parse_diagram.c

embedded_files += data/templates/lesson.md data/templates/model.md
EXTRA_DIST += docs/lessons.md docs/equations.md docs/explaining.md docs/measured.md
