libmechtutor_a_SOURCES += src/lesson/source.c src/lesson/source.h

libmechtutor_a_SOURCES += \
	src/lesson/progress.c src/lesson/progress.h src/lesson/progress_tally.c \
	src/lesson/progress_facts.c src/lesson/progress_facts.h \
	src/lesson/progress_file.c src/lesson/progress_file.h \
	src/lesson/progress_format.c src/lesson/progress_format.h
EXTRA_DIST += docs/progress.md

# The file format and its checker
libmechtutor_a_SOURCES += \
	src/lesson/course.c src/lesson/course.h \
	src/lesson/decode.c src/lesson/decode.h \
	src/lesson/expr.h \
	src/lesson/expr_name.c \
	src/lesson/expr_parse.c \
	src/lesson/expr_value.c \
	src/lesson/fields.c src/lesson/fields.h \
	src/lesson/figure.c src/lesson/figure.h \
	src/lesson/judge.c src/lesson/judge.h \
	src/lesson/lesson.c src/lesson/lesson.h \
	src/lesson/lint.c src/lesson/lint.h \
	src/lesson/lint_equations.c \
	src/lesson/lint_figures.c \
	src/lesson/lint_questions.c \
	src/lesson/lint_step.h \
	src/lesson/lint_text.c \
	src/lesson/live.c src/lesson/live.h \
	src/lesson/names.c src/lesson/names.h \
	src/lesson/outline.c src/lesson/outline.h \
	src/lesson/parse.c src/lesson/parse.h \
	src/lesson/parse_challenge.c \
	src/lesson/parse_claims.c \
	src/lesson/parse_prediction.c \
	src/lesson/parse_simulation.c \
	src/lesson/parse_symbols.c \
	src/lesson/problems.c src/lesson/problems.h \
	src/lesson/starter.c src/lesson/starter.h
embedded_files += data/templates/lesson.md
EXTRA_DIST += data/templates/lesson.md docs/lessons.md

# The learner's place in a lesson
libmechtutor_a_SOURCES += \
	src/lesson/comparison.c src/lesson/comparison.h \
	src/lesson/export.c src/lesson/export.h \
	src/lesson/handout.c src/lesson/handout.h \
	src/lesson/page.c src/lesson/page.h \
	src/lesson/page_step.c \
	src/lesson/story.c src/lesson/story.h \
	src/lesson/tutor.c src/lesson/tutor.h \
	src/lesson/tutor_change.c \
	src/lesson/tutor_task.c \
	src/lesson/words.c src/lesson/words.h
