libmechtutor_a_SOURCES += \
	src/classroom/grading/cohort.c src/classroom/grading/cohort.h \
	src/classroom/grading/file_names.c src/classroom/grading/file_names.h \
	src/classroom/grading/grading.c src/classroom/grading/grading.h \
	src/classroom/grading/reports.c src/classroom/grading/reports.h \
	src/classroom/grading/roster.c src/classroom/grading/roster.h \
	src/classroom/grading/submission.c src/classroom/grading/submission.h \
	src/classroom/grading/versions.c src/classroom/grading/versions.h
