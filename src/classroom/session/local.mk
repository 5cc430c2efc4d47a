libmechtutor_a_SOURCES += \
	src/classroom/session/best.c src/classroom/session/best.h \
	src/classroom/session/credit.c src/classroom/session/credit.h \
	src/classroom/session/exercise_actions.c src/classroom/session/exercise_actions.h \
	src/classroom/session/exercise_session.c src/classroom/session/exercise_session.h \
	src/classroom/session/exercise_view.c src/classroom/session/exercise_view.h \
	src/classroom/session/learner_run.c src/classroom/session/learner_run.h
