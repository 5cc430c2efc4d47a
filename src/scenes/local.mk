libmechtutor_a_SOURCES += src/scenes/catalog.c src/scenes/catalog.h src/scenes/none.c src/scenes/none.h

# The one list of scenes. Each folder adds its name to $(scenes).
scenes =
include src/scenes/damper/local.mk
include src/scenes/missile/local.mk
include src/scenes/arm/local.mk
include src/scenes/archerfish/local.mk
include src/scenes/snake/local.mk

generated_sources += scene_list.c
scene_list.c: data/build/list.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/data/build/list.sh scenes/catalog.h scene $(scenes) >$@.tmp && mv $@.tmp $@
