kit_sources += \
	src/classroom/marking/compile.c src/classroom/marking/compile.h \
	src/classroom/marking/confine.c src/classroom/marking/confine.h \
	src/classroom/marking/diagnostics.c src/classroom/marking/diagnostics.h \
	src/classroom/marking/includes.c src/classroom/marking/includes.h \
	src/classroom/marking/job.c src/classroom/marking/job.h \
	src/classroom/marking/learner.c src/classroom/marking/learner.h \
	src/classroom/marking/mark.c src/classroom/marking/mark.h \
	src/classroom/marking/orphans.c src/classroom/marking/orphans.h \
	src/classroom/marking/sheet.c src/classroom/marking/sheet.h \
	src/classroom/marking/source_text.c src/classroom/marking/source_text.h \
	src/classroom/marking/usage.c src/classroom/marking/usage.h \
	src/classroom/marking/verdict.c src/classroom/marking/verdict.h
