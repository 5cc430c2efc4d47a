mechtutor_SOURCES += \
	src/cli/args.c src/cli/args.h \
	src/cli/command.c src/cli/command.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/help.c src/cli/help.h \
	src/cli/main.c

# Learning
mechtutor_SOURCES += src/cli/list.c
mechtutor_SOURCES += src/cli/open.c src/cli/show.c src/cli/place.c src/cli/place.h
mechtutor_SOURCES += src/cli/progress.c

# Experiments
mechtutor_SOURCES += src/cli/experiment.c src/cli/experiment.h src/cli/run.c src/cli/sweep.c \
	src/cli/scenes.c

# Writing lessons
mechtutor_SOURCES += src/cli/new.c src/cli/lint.c

# Exercises
mechtutor_SOURCES += src/cli/workspace.c src/cli/exercise.c src/cli/grade.c
