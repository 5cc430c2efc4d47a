check_PROGRAMS += tests/render/canvas_test tests/render/plot_test
check_PROGRAMS += tests/render/picture_test
