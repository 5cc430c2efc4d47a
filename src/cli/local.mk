mechtutor_SOURCES += src/cli/main.c

libmechtutor_a_SOURCES += \
	src/cli/args.c src/cli/args.h \
	src/cli/command.c src/cli/command.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/help.c src/cli/help.h

# Learning
libmechtutor_a_SOURCES += src/cli/list.c
libmechtutor_a_SOURCES += src/cli/open.c src/cli/show.c src/cli/place.c src/cli/place.h
libmechtutor_a_SOURCES += src/cli/progress.c src/cli/search.c
libmechtutor_a_SOURCES += src/cli/class_learners.c src/cli/class_predictions.c src/cli/class_report.h

# Experiments
libmechtutor_a_SOURCES += src/cli/experiment.c src/cli/experiment.h src/cli/run.c src/cli/sweep.c \
	src/cli/scenes.c src/cli/export.c
libmechtutor_a_SOURCES += src/cli/measured.c src/cli/measured.h

# Writing lessons
libmechtutor_a_SOURCES += src/cli/new.c src/cli/lint.c

# Exercises
libmechtutor_a_SOURCES += src/cli/workspace.c src/cli/exercise.c src/cli/grade.c
