libmechtutor_a_SOURCES += \
	src/render/art.c src/render/art.h \
	src/render/camera.c src/render/camera.h \
	src/render/cells.c src/render/cells.h \
	src/render/drawing.c src/render/drawing.h \
	src/render/drawing_svg.c src/render/drawing_svg.h \
	src/render/grid.c src/render/grid.h \
	src/render/ink.h \
	src/render/labels.c src/render/labels.h \
	src/render/palette.c src/render/palette.h \
	src/render/parts.c src/render/parts.h \
	src/render/pen.c src/render/pen.h \
	src/render/plot.c src/render/plot.h \
	src/render/plot_axes.c src/render/plot_axes.h \
	src/render/plot_cells.c src/render/plot_cells.h \
	src/render/plot_cursor.c src/render/plot_cursor.h \
	src/render/plot_curves.c src/render/plot_curves.h \
	src/render/plot_labels.c src/render/plot_labels.h \
	src/render/plot_range.c src/render/plot_range.h \
	src/render/plot_svg.c src/render/plot_svg.h \
	src/render/plot_svg_field.h src/render/plot_svg_marks.c \
	src/render/plot_ticks.c src/render/plot_ticks.h \
	src/render/raster.h \
	src/render/solid.c src/render/solid.h \
	src/render/sprite.c src/render/sprite.h \
	src/render/svg.c src/render/svg.h \
	src/render/svg_art.c src/render/svg_art.h

art_files += data/art/lines.txt data/art/marks.txt data/art/solids.txt
