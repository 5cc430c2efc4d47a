kit_sources += \
	src/classroom/checks/case_table.c src/classroom/checks/case_table.h \
	src/classroom/checks/closed_loop.c src/classroom/checks/closed_loop.h \
	src/classroom/checks/exercise.c src/classroom/checks/exercise.h \
	src/classroom/checks/findings.c src/classroom/checks/findings.h \
	src/classroom/checks/formula.c src/classroom/checks/formula.h \
	src/classroom/checks/probe.c src/classroom/checks/probe.h \
	src/classroom/checks/rng.c src/classroom/checks/rng.h \
	src/classroom/checks/trivial.c src/classroom/checks/trivial.h
