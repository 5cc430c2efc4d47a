# The terminal
libmechtutor_a_SOURCES += \
	src/tui/link_pace.c src/tui/link_pace.h \
	src/tui/terminal.c src/tui/terminal.h \
	src/tui/terminal_cursor.c src/tui/terminal_cursor.h \
	src/tui/terminal_job.c src/tui/terminal_job.h \
	src/tui/terminal_keys.c src/tui/terminal_keys.h \
	src/tui/terminal_line.c src/tui/terminal_line.h \
	src/tui/terminal_locale.c \
	src/tui/terminal_painter.c src/tui/terminal_painter.h \
	src/tui/terminal_signals.c src/tui/terminal_signals.h \
	src/tui/terminal_trim.c src/tui/terminal_trim.h \
	src/tui/terminal_tty.c src/tui/terminal_tty.h

# The screen
libmechtutor_a_SOURCES += \
	src/tui/app.c src/tui/app.h \
	src/tui/chrome.c src/tui/chrome.h \
	src/tui/layout.c src/tui/layout.h \
	src/tui/list.c src/tui/list.h \
	src/tui/options.h \
	src/tui/pane_controls.c \
	src/tui/pane_graph.c \
	src/tui/pane_picture.c \
	src/tui/panes.h \
	src/tui/player.c src/tui/player.h \
	src/tui/practice.c src/tui/practice.h \
	src/tui/scroller.c src/tui/scroller.h \
	src/tui/session.c src/tui/session.h \
	src/tui/step.h \
	src/tui/step_keys.c \
	src/tui/view_contents.c \
	src/tui/view_menu.c \
	src/tui/view_prompt.c \
	src/tui/view_reader.c \
	src/tui/view_step.c
embedded_files += data/help.txt

# Plain mode
libmechtutor_a_SOURCES += \
	src/tui/plain.c src/tui/plain.h \
	src/tui/plain_actions.c \
	src/tui/plain_commands.c \
	src/tui/plain_probe.c \
	src/tui/plain_say.c \
	src/tui/plain_series.c
