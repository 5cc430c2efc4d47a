libmechtutor_a_SOURCES += \
	src/base/buf.c src/base/buf.h \
	src/base/clock.c src/base/clock.h \
	src/base/csv.c src/base/csv.h \
	src/base/embedded.c src/base/embedded.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/mem.c src/base/mem.h \
	src/base/nearest.c src/base/nearest.h \
	src/base/number.c src/base/number.h \
	src/base/paths.c src/base/paths.h \
	src/base/quote.c src/base/quote.h \
	src/base/system.c src/base/system.h \
	src/base/text.c src/base/text.h \
	src/base/unit.c src/base/unit.h
