// The learner's function driving a simulation, as the tutor asks for it.
#include "classroom/answer.h"
#include "classroom/challenge/challenge.h"
#include "classroom/session/exercise_session.h"
#include "classroom/workspace/material.h"
#include "scenes/catalog.h"
#include "sim/picture.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct exercise_session *open_session(const char *name, const char *settings,
                                             struct setup *setup)
{
    unsetenv("MECHTUTOR_WORKSPACE");
    char exercise[40];
    snprintf(exercise, sizeof exercise, "%s", name);
    struct error error;
    struct exercise_session *session =
        exercise_session_open(&(struct step){.exercise = exercise}, &error);
    ck_assert_msg(session, "%s", error.text);
    // The lesson on motors has no scene of its own.
    const char *lesson = answer_exercise(name)->lesson;
    if (answer_exercise(name)->challenge)
        lesson = answer_exercise(name)->challenge->scene->name;
    *setup = setup_default(scene_find(strcmp(lesson, "motors") ? lesson : "arm", &error));
    setup->duration = 1;
    ck_assert_msg(setup_set_all(setup, settings, &error), "%s", error.text);
    exercise_session_prepare(session, setup);
    return session;
}

static void check(struct exercise_session *session, const struct setup *setup)
{
    exercise_session_check(session, setup);
    while (exercise_session_busy(session))
        usleep(2000);
}

static bool is_reference_run(const struct recording *recording, const struct setup *setup)
{
    struct recording reference;
    recording_start(&reference, setup);
    recording_finish(&reference);
    const struct frames *frames = &reference.frames;
    bool same = recording->frames.count == frames->count;
    for (size_t i = 0; same && i < (size_t)frames->count * frames->width; i++)
        same = !(fabs(recording->frames.values[i] - frames->values[i]) > 1e-6);
    recording_free(&reference);
    return same;
}

// If a starter's run were the reference's, the scene would not be calling that law.
START_TEST(every_exercise_drives_its_scene)
{
    const struct exercise *exercise = exercise_list[_i];
    struct setup setup;
    struct exercise_session *session = open_session(exercise->name, "", &setup);
    check(session, &setup);
    ck_assert(!exercise_session_passed(session));
    ck_assert_msg(exercise_session_recording(session), "%s", exercise_session_report(session));
    ck_assert_msg(!is_reference_run(exercise_session_recording(session), &setup), "%s",
                  exercise->name);
    exercise_session_close(session);
}
END_TEST

START_TEST(wild_answers_are_drawn_or_explained)
{
    const char *name = exercise_list[_i / 2]->name;
    struct setup setup;
    struct exercise_session *session = open_session(name, "", &setup);
    char *body = answer_filled(name, _i % 2 ? "NAN" : "1e100");
    answer_write(exercise_session_file(session), name, body);
    free(body);
    check(session, &setup);
    ASSERT_HAS(exercise_session_report(session), "Not yet");
    const struct recording *recording = exercise_session_recording(session);
    if (recording) {
        struct grid grid = grid_new(44, 14);
        picture_draw(grid, &(struct picture){.now = &recording->frames,
                                             .time = recording->outcome.time,
                                             .overlays = ~0U});
        grid_free(&grid);
    } else {
        ASSERT_HAS(exercise_session_report(session), "No animation");
    }
    exercise_session_close(session);
}
END_TEST

START_TEST(saving_is_noticed_and_a_right_answer_gives_the_reference_run)
{
    struct setup setup;
    struct exercise_session *session = open_session("pd_torque", "", &setup);
    answer_write(exercise_session_file(session), "pd_torque", "for (;;) pause();");
    exercise_session_check(session, &setup);
    ck_assert(exercise_session_busy(session) && !exercise_session_saved(session));
    answer_write(exercise_session_file(session), "pd_torque",
                 "puts(\"hi\"); return kp * error - kd * spin;");
    ck_assert(exercise_session_saved(session));
    check(session, &setup);
    ck_assert_msg(exercise_session_passed(session), "%s", exercise_session_report(session));
    ASSERT_HAS(exercise_session_report(session), "  hi\n");
    ck_assert(is_reference_run(exercise_session_recording(session), &setup));
    ck_assert_ptr_eq(exercise_session_recording(session)->frames.setup.laws, &laws_reference);
    ASSERT_HAS(exercise_session_solution(session), "law_pd_torque");
    ck_assert(exercise_session_hint(session, 2) && !exercise_session_hint(session, 3));
    exercise_session_close(session);
}
END_TEST

START_TEST(trouble_is_explained)
{
    struct setup setup;
    struct exercise_session *session = open_session("pd_torque", "kp=0.123", &setup);
    answer_write(exercise_session_file(session), "pd_torque", "return NAN;");
    check(session, &setup);
    ASSERT_HAS(exercise_session_report(session), "NaN");
    ck_assert(exercise_session_recording(session)->outcome.diverged);

    answer_write(exercise_session_file(session), "pd_torque",
                 "if (kp == 0.123) abort(); return 1;");
    check(session, &setup);
    ASSERT_HAS(exercise_session_report(session), "in the simulation: Your function crashed");
    ck_assert_ptr_null(exercise_session_recording(session));

    setenv("CC", "no-such-cc", 1);
    check(session, &setup);
    ASSERT_HAS(exercise_session_report(session), "Install gcc");

    unlink(exercise_session_file(session));
    check(session, &setup);
    ASSERT_HAS(exercise_session_report(session), "cannot read");
    exercise_session_close(session);
}
END_TEST

START_TEST(only_shipped_exercises_exist)
{
    struct error error;
    ck_assert(
        exercise_session_exists(&(struct step){.exercise = (char[]){"arm/joint_pd"}}, &error));
    ck_assert(!exercise_session_exists(&(struct step){.exercise = (char[]){"arm/juggle"}}, &error));
    ck_assert(!exercise_session_exists(&(struct step){0}, &error));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, every_exercise_drives_its_scene, 0, exercise_set_built_in().count);
    tcase_add_loop_test(cases, wild_answers_are_drawn_or_explained, 0,
                        2 * exercise_set_built_in().count);
    tcase_add_test(cases, saving_is_noticed_and_a_right_answer_gives_the_reference_run);
    tcase_add_test(cases, trouble_is_explained);
    tcase_add_test(cases, only_shipped_exercises_exist);
}
