kit_sources += \
	src/classroom/checks/archerfish.c \
	src/classroom/checks/arm.c \
	src/classroom/checks/damper.c \
	src/classroom/checks/exercise.c src/classroom/checks/exercise.h \
	src/classroom/checks/findings.c src/classroom/checks/findings.h \
	src/classroom/checks/formula.c src/classroom/checks/formula.h \
	src/classroom/checks/intercept.c \
	src/classroom/checks/kinematics.c \
	src/classroom/checks/missile.c \
	src/classroom/checks/probe.c src/classroom/checks/probe.h \
	src/classroom/checks/rng.c src/classroom/checks/rng.h \
	src/classroom/checks/snake.c \
	src/classroom/checks/steering.c
