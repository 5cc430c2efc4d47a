# These go into every workspace too, so they may use only what workspace/local.mk lists.
kit_sources =
libmechtutor_a_SOURCES += $(kit_sources)

include src/classroom/checks/local.mk
include src/classroom/challenge/local.mk
include src/classroom/marking/local.mk
include src/classroom/assignment/local.mk
include src/classroom/own/local.mk
include src/classroom/workspace/local.mk
include src/classroom/session/local.mk
include src/classroom/grading/local.mk
