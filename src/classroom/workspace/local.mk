libmechtutor_a_SOURCES += \
	src/classroom/workspace/handing_out.c src/classroom/workspace/handing_out.h \
	src/classroom/workspace/kit.c src/classroom/workspace/kit.h \
	src/classroom/workspace/material.c src/classroom/workspace/material.h \
	src/classroom/workspace/packet.c src/classroom/workspace/packet.h \
	src/classroom/workspace/put.c src/classroom/workspace/put.h \
	src/classroom/workspace/workspace.c src/classroom/workspace/workspace.h

kit_sources += \
	src/classroom/workspace/checklist.c src/classroom/workspace/checklist.h \
	src/classroom/workspace/checklist_report.c \
	src/classroom/workspace/manifest.c src/classroom/workspace/manifest.h \
	src/classroom/workspace/passes.c src/classroom/workspace/passes.h \
	src/classroom/workspace/remembered.c src/classroom/workspace/remembered.h

kit_files = \
	data/kit/check.sh \
	data/kit/learner.h \
	data/kit/main.c \
	data/kit/others.c \
	data/kit/probe.sh \
	data/kit/top/Makefile \
	data/kit/top/README.md \
	data/kit/top/compile_flags.txt \
	data/kit/top/gitignore

EXTRA_DIST += $(kit_files)
embedded_files += $(kit_files) $(kit_sources) src/laws/laws.h src/laws/table.c src/laws/table.h \
	src/base/buf.c src/base/buf.h \
	src/base/clock.c src/base/clock.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/mem.c src/base/mem.h \
	src/base/nearest.c src/base/nearest.h \
	src/base/number.c src/base/number.h \
	src/base/paths.c src/base/paths.h \
	src/base/system.c src/base/system.h \
	src/base/quote.c src/base/quote.h \
	src/base/text.c src/base/text.h \
	src/base/unit.c src/base/unit.h \
	src/base/embedded.h \
	src/lesson/decode.c src/lesson/decode.h \
	src/physics/body.c src/physics/body.h \
	src/physics/contact.c src/physics/contact.h \
	src/physics/pin.c src/physics/pin.h \
	src/physics/swept.c src/physics/swept.h \
	src/physics/vec2.h \
	src/physics/world.c src/physics/world.h \
	src/sim/param.c src/sim/param.h \
	src/sim/response.c src/sim/response.h \
	src/sim/scene.c src/sim/scene.h \
	src/sim/scene_tables.c src/sim/scene_tables.h \
	src/sim/setup.c src/sim/setup.h \
	src/sim/sim.c src/sim/sim.h
