law_sources = \
	src/laws/archerfish.c \
	src/laws/arm.c \
	src/laws/damper.c \
	src/laws/missile.c \
	src/laws/motors.c \
	src/laws/snake.c

libmechtutor_a_SOURCES += $(law_sources) src/laws/laws.h src/laws/table.c src/laws/table.h
embedded_files += $(law_sources)
