libmechtutor_a_SOURCES += \
	src/laws/archerfish.c \
	src/laws/arm.c \
	src/laws/damper.c \
	src/laws/laws.h \
	src/laws/missile.c \
	src/laws/motors.c \
	src/laws/snake.c \
	src/laws/table.c src/laws/table.h

embedded_files += src/laws/damper.c src/laws/missile.c src/laws/arm.c src/laws/archerfish.c \
	src/laws/snake.c src/laws/motors.c
