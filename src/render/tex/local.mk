libmechtutor_a_SOURCES += \
	src/render/tex/answer.c src/render/tex/answer.h \
	src/render/tex/slab.c src/render/tex/slab.h \
	src/render/tex/draw.c src/render/tex/draw.h \
	src/render/tex/draw_atom.c \
	src/render/tex/evaluate.c src/render/tex/evaluate.h \
	src/render/tex/figure.c src/render/tex/figure.h \
	src/render/tex/fold.c src/render/tex/fold.h \
	src/render/tex/name.c src/render/tex/name.h \
	src/render/tex/node.c src/render/tex/node.h \
	src/render/tex/parse.c \
	src/render/tex/parse_atom.c \
	src/render/tex/parser.h \
	src/render/tex/tex.h \
	src/render/tex/token.c src/render/tex/token.h \
	src/render/tex/typeset.c \
	src/render/tex/words.c src/render/tex/words.h \
	src/render/tex/working.c src/render/tex/working.h
