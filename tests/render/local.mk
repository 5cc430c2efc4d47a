check_PROGRAMS += tests/render/drawing_test tests/render/plot_test
check_PROGRAMS += tests/render/picture_test tests/render/svg_test
