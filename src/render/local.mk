libmechtutor_a_SOURCES += \
	src/render/art.c src/render/art.h \
	src/render/canvas.c src/render/canvas.h \
	src/render/canvas_label.c \
	src/render/canvas_text.c \
	src/render/grid.c src/render/grid.h \
	src/render/pen.c src/render/pen.h \
	src/render/plot.c src/render/plot.h \
	src/render/plot_axes.c src/render/plot_axes.h \
	src/render/plot_range.c src/render/plot_range.h \
	src/render/raster.h \
	src/render/solid.c src/render/solid.h

embedded_files += data/art/lines.txt data/art/solids.txt data/art/sprites.txt
