libmechtutor_a_SOURCES += \
	src/classroom/grading/archives.c src/classroom/grading/archives.h \
	src/classroom/grading/cohort.c src/classroom/grading/cohort.h \
	src/classroom/grading/copies.c src/classroom/grading/copies.h \
	src/classroom/grading/feedback.c src/classroom/grading/feedback.h \
	src/classroom/grading/file_names.c src/classroom/grading/file_names.h \
	src/classroom/grading/gather.c src/classroom/grading/gather.h \
	src/classroom/grading/gradebook.c src/classroom/grading/gradebook.h \
	src/classroom/grading/grading.c src/classroom/grading/grading.h \
	src/classroom/grading/matching.c src/classroom/grading/matching.h \
	src/classroom/grading/overview.c src/classroom/grading/overview.h \
	src/classroom/grading/reports.c src/classroom/grading/reports.h \
	src/classroom/grading/roster.c src/classroom/grading/roster.h \
	src/classroom/grading/site_names.c src/classroom/grading/site_names.h \
	src/classroom/grading/submission.c src/classroom/grading/submission.h \
	src/classroom/grading/tasks.c src/classroom/grading/tasks.h \
	src/classroom/grading/totals.c src/classroom/grading/totals.h \
	src/classroom/grading/versions.c src/classroom/grading/versions.h
