# The terminal
libmechtutor_a_SOURCES += \
	src/tui/link_pace.c src/tui/link_pace.h \
	src/tui/terminal.c src/tui/terminal.h \
	src/tui/terminal_job.c src/tui/terminal_job.h \
	src/tui/terminal_keys.c src/tui/terminal_keys.h \
	src/tui/terminal_line.c src/tui/terminal_line.h \
	src/tui/terminal_locale.c \
	src/tui/terminal_painter.c src/tui/terminal_painter.h \
	src/tui/terminal_signals.c src/tui/terminal_signals.h \
	src/tui/terminal_trim.c src/tui/terminal_trim.h \
	src/tui/terminal_tty.c src/tui/terminal_tty.h
