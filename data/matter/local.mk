# What the Matter.js programs share. Each scene's local.mk adds its own two templates.
embedded_files += \
	data/matter/discs.js data/matter/grip.js data/matter/node.js data/matter/page.html \
	data/matter/page.js data/matter/pins.js data/matter/steering.js data/matter/units.js
