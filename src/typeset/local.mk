libmechtutor_a_SOURCES += \
	src/typeset/markdown.c src/typeset/markdown.h \
	src/typeset/markdown_lift.c src/typeset/markdown_lift.h \
	src/typeset/table.c src/typeset/table.h \
	src/typeset/prose.c src/typeset/prose.h \
	src/typeset/symbol_roles.c src/typeset/symbol_roles.h \
	src/typeset/tex/aliases.c src/typeset/tex/aliases.h \
	src/typeset/tex/answer.c src/typeset/tex/answer.h \
	src/typeset/tex/box.c src/typeset/tex/box.h \
	src/typeset/tex/draw.c src/typeset/tex/draw.h \
	src/typeset/tex/draw_atom.c \
	src/typeset/tex/draw_marks.c \
	src/typeset/tex/draw_table.c \
	src/typeset/tex/evaluate.c src/typeset/tex/evaluate.h \
	src/typeset/tex/figure.c src/typeset/tex/figure.h \
	src/typeset/tex/fold.c src/typeset/tex/fold.h \
	src/typeset/tex/markup.c src/typeset/tex/markup.h \
	src/typeset/tex/mathml.c \
	src/typeset/tex/name.c src/typeset/tex/name.h \
	src/typeset/tex/name_mathml.c \
	src/typeset/tex/node.c src/typeset/tex/node.h \
	src/typeset/tex/parse.c \
	src/typeset/tex/parse_atom.c \
	src/typeset/tex/parse_call.c \
	src/typeset/tex/parse_table.c \
	src/typeset/tex/parser.h \
	src/typeset/tex/read.c \
	src/typeset/tex/reader.h \
	src/typeset/tex/relations.c \
	src/typeset/tex/symbols.c \
	src/typeset/tex/tex.h \
	src/typeset/tex/token.c src/typeset/tex/token.h \
	src/typeset/tex/token_rows.c \
	src/typeset/tex/token_text.c \
	src/typeset/tex/typeset.c \
	src/typeset/tex/unread.c src/typeset/tex/unread.h \
	src/typeset/tex/words.c src/typeset/tex/words.h \
	src/typeset/tex/working.c src/typeset/tex/working.h
