libmechtutor_a_SOURCES += \
	src/physics/body.c src/physics/body.h \
	src/physics/contact.c src/physics/contact.h \
	src/physics/pin.c src/physics/pin.h \
	src/physics/swept.c src/physics/swept.h \
	src/physics/vec2.h \
	src/physics/world.c src/physics/world.h
