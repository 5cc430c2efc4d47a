nobase_dist_pkgdata_DATA += lessons/01-damper/lesson.md
nobase_dist_pkgdata_DATA += lessons/02-missile/lesson.md
nobase_dist_pkgdata_DATA += lessons/04-archerfish/lesson.md
nobase_dist_pkgdata_DATA += lessons/05-snake/lesson.md
nobase_dist_pkgdata_DATA += lessons/03-arm/lesson.md
nobase_dist_pkgdata_DATA += lessons/06-timestep/lesson.md
include lessons/exercises.mk
