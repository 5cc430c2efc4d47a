libmechtutor_a_SOURCES += \
	src/tutor/actions.c src/tutor/actions.def src/tutor/actions.h \
	src/tutor/actions_help.c \
	src/tutor/change.c \
	src/tutor/chart.c src/tutor/chart.h \
	src/tutor/comparison.c src/tutor/comparison.h \
	src/tutor/export.c src/tutor/export.h \
	src/tutor/lookup.c src/tutor/lookup.h \
	src/tutor/lookup_page.c \
	src/tutor/lookup_words.c src/tutor/lookup_words.h \
	src/tutor/moment.c src/tutor/moment.h \
	src/tutor/narration.c src/tutor/narration.h \
	src/tutor/options.h \
	src/tutor/page.c src/tutor/page.h \
	src/tutor/page_step.c src/tutor/page_text.c \
	src/tutor/player.c src/tutor/player.h \
	src/tutor/quiz.c src/tutor/quiz.h \
	src/tutor/quiz_page.c \
	src/tutor/settings.c src/tutor/settings.h \
	src/tutor/plot_marks.c src/tutor/plot_measured.c src/tutor/plot_times.c src/tutor/plots.c src/tutor/plots.h \
	src/tutor/source.c src/tutor/source.h \
	src/tutor/sweeps.c src/tutor/sweeps.h \
	src/tutor/task.c \
	src/tutor/tutor.c src/tutor/tutor.h \
	src/tutor/why.c src/tutor/why.h \
	src/tutor/words.c src/tutor/words.h
