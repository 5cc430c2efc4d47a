libmechtutor_a_SOURCES += \
	src/render/grid.c src/render/grid.h \
	src/render/plot.h
