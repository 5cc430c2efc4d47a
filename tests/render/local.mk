check_PROGRAMS += tests/render/canvas_test tests/render/plot_test
