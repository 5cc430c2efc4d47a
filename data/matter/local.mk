# What the Matter.js programs share. Each scene's local.mk adds its own templates.
embedded_files += \
	data/matter/discs.js data/matter/grip.js data/matter/motor.js data/matter/node.js \
	data/matter/page.html data/matter/page.js data/matter/pins.js data/matter/steering.js \
	data/matter/units.js
