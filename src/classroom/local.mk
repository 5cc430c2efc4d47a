libmechtutor_a_SOURCES += $(marking_sources) \
	src/classroom/coach.c src/classroom/coach.h \
	src/classroom/gradebook.c src/classroom/gradebook.h \
	src/classroom/grading.c src/classroom/grading.h \
	src/classroom/material.c src/classroom/material.h \
	src/classroom/practice.c src/classroom/practice.h \
	src/classroom/rehearsal.c src/classroom/rehearsal.h \
	src/classroom/roster.c src/classroom/roster.h \
	src/classroom/submission.c src/classroom/submission.h \
	src/classroom/workspace.c src/classroom/workspace.h

# These go into every workspace too, so they may use only the laws and the files listed below.
marking_sources = \
	src/classroom/checks/archerfish.c \
	src/classroom/checks/arm.c \
	src/classroom/checks/damper.c \
	src/classroom/checks/dice.c src/classroom/checks/dice.h \
	src/classroom/checks/exercise.c src/classroom/checks/exercise.h \
	src/classroom/checks/findings.c src/classroom/checks/findings.h \
	src/classroom/checks/formula.c src/classroom/checks/formula.h \
	src/classroom/checks/intercept.c \
	src/classroom/checks/kinematics.c \
	src/classroom/checks/missile.c \
	src/classroom/checks/probe.c src/classroom/checks/probe.h \
	src/classroom/checks/snake.c \
	src/classroom/checks/steering.c \
	src/classroom/marking/compile.c src/classroom/marking/compile.h \
	src/classroom/marking/confine.c src/classroom/marking/confine.h \
	src/classroom/marking/job.c src/classroom/marking/job.h \
	src/classroom/marking/learner.c src/classroom/marking/learner.h \
	src/classroom/marking/mark.c src/classroom/marking/mark.h \
	src/classroom/marking/orphans.c src/classroom/marking/orphans.h \
	src/classroom/marking/sheet.c src/classroom/marking/sheet.h \
	src/classroom/marking/verdict.c src/classroom/marking/verdict.h

kit_files = \
	data/kit/check.sh \
	data/kit/learner.h \
	data/kit/main.c \
	data/kit/others.c \
	data/kit/top/Makefile \
	data/kit/top/README.md \
	data/kit/top/compile_flags.txt \
	data/kit/top/gitignore

EXTRA_DIST += $(kit_files)
embedded_files += $(kit_files) $(marking_sources) src/laws/laws.h src/laws/table.h \
	src/base/buf.c src/base/buf.h \
	src/base/clock.c src/base/clock.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/mem.c src/base/mem.h \
	src/base/nearest.c src/base/nearest.h \
	src/base/number.c src/base/number.h \
	src/base/text.c src/base/text.h \
	src/base/embedded.h \
	src/physics/body.c src/physics/body.h \
	src/physics/contact.c src/physics/contact.h \
	src/physics/pin.c src/physics/pin.h \
	src/physics/swept.c src/physics/swept.h \
	src/physics/vec2.h \
	src/physics/world.c src/physics/world.h
