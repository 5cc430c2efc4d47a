libmechtutor_a_SOURCES += \
	src/expr/expr.h \
	src/expr/operation.c src/expr/operation.h \
	src/expr/parse.c \
	src/expr/system.c src/expr/system.h \
	src/expr/value.c
