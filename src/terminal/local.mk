libmechtutor_a_SOURCES += \
	src/terminal/cursor.c src/terminal/cursor.h \
	src/terminal/event.h \
	src/terminal/host_pace.c src/terminal/host_pace.h \
	src/terminal/input.c src/terminal/input.h \
	src/terminal/job.c src/terminal/job.h \
	src/terminal/keymap.c src/terminal/keymap.h \
	src/terminal/keys.c src/terminal/keys.h \
	src/terminal/line.c src/terminal/line.h \
	src/terminal/link_pace.c src/terminal/link_pace.h \
	src/terminal/locale.c \
	src/terminal/painter.c src/terminal/painter.h \
	src/terminal/sequence.c src/terminal/sequence.h \
	src/terminal/signals.c src/terminal/signals.h \
	src/terminal/terminal.c src/terminal/terminal.h \
	src/terminal/trim.c src/terminal/trim.h \
	src/terminal/tty.c src/terminal/tty.h
