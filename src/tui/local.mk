libmechtutor_a_SOURCES += \
	src/tui/app.c src/tui/app.h \
	src/tui/bindings.c src/tui/bindings.h \
	src/tui/chrome.c src/tui/chrome.h \
	src/tui/hotspot.c src/tui/hotspot.h \
	src/tui/key_line.c src/tui/key_line.h \
	src/tui/layout.c src/tui/layout.h \
	src/tui/list.c src/tui/list.h \
	src/tui/mouse.c \
	src/tui/over.c \
	src/tui/pane_controls.c \
	src/tui/pane_graph.c \
	src/tui/pane_picture.c \
	src/tui/panes.h \
	src/tui/sample.c src/tui/sample.h \
	src/tui/scroller.c src/tui/scroller.h \
	src/tui/session.c src/tui/session.h \
	src/tui/step.h \
	src/tui/step_actions.c \
	src/tui/step_key_line.c \
	src/tui/step_mouse.c \
	src/tui/typing.c src/tui/typing.h \
	src/tui/view_contents.c \
	src/tui/view_lookup.c \
	src/tui/view_menu.c \
	src/tui/view_prompt.c \
	src/tui/view_quiz.c \
	src/tui/view_reader.c \
	src/tui/view_settings.c \
	src/tui/view_step.c \
	src/tui/view_symbols.c \
	src/tui/view_why.c

embedded_files += data/help.txt
