// The learner's function driving a simulation, as the tutor asks for it.
#include "classroom/answer.h"
#include "classroom/coach.h"
#include "classroom/material.h"
#include "scenes/catalog.h"
#include "sim/picture.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct coach *open_coach(const char *name, const char *settings, struct setup *setup)
{
    unsetenv("MECHTUTOR_WORKSPACE");
    char exercise[40];
    snprintf(exercise, sizeof exercise, "%s", name);
    struct error error;
    struct coach *coach = coach_open(&(struct step){.exercise = exercise}, &error);
    ck_assert_msg(coach, "%s", error.text);
    *setup = setup_default(scene_find(answer_exercise(name)->lesson, &error));
    setup->duration = 1;
    ck_assert_msg(setup_set_all(setup, settings, &error), "%s", error.text);
    coach_prepare(coach, setup);
    return coach;
}

static void check(struct coach *coach, const struct setup *setup)
{
    coach_check(coach, setup);
    while (coach_busy(coach))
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
    struct coach *coach = open_coach(exercise->name, "", &setup);
    check(coach, &setup);
    ck_assert(!coach_passed(coach));
    ck_assert_msg(coach_recording(coach), "%s", coach_report(coach));
    ck_assert_msg(!is_reference_run(coach_recording(coach), &setup), "%s", exercise->name);
    coach_close(coach);
}
END_TEST

// The starter's last statement, with `value` for each 0.
static void write_constant(const struct coach *coach, const char *name, const char *value)
{
    const char *starter = material_starter(answer_exercise(name));
    const char *rest = strstr(starter, "    return ");
    struct buf body = {0};
    if (!rest)
        buf_addf(&body, "for (int i = 0; i < links; i++) torque[i] = %s", value);
    for (; rest && *rest != ';'; rest++)
        *rest == '0' ? buf_add(&body, value) : buf_add_bytes(&body, rest, 1);
    buf_add(&body, ";");
    answer_write(coach_file(coach), name, body.data);
    buf_free(&body);
}

START_TEST(wild_answers_are_drawn_or_explained)
{
    const char *name = exercise_list[_i / 2]->name;
    struct setup setup;
    struct coach *coach = open_coach(name, "", &setup);
    write_constant(coach, name, _i % 2 ? "NAN" : "1e100");
    check(coach, &setup);
    ASSERT_HAS(coach_report(coach), "Not yet");
    const struct recording *recording = coach_recording(coach);
    if (recording) {
        struct grid grid = grid_new(44, 14);
        picture_draw(grid, &(struct picture){.now = &recording->frames,
                                             .time = recording->outcome.time,
                                             .overlays = ~0U});
        grid_free(&grid);
    } else {
        ASSERT_HAS(coach_report(coach), "No animation");
    }
    coach_close(coach);
}
END_TEST

START_TEST(saving_is_noticed_and_a_right_answer_gives_the_reference_run)
{
    struct setup setup;
    struct coach *coach = open_coach("pd_torque", "", &setup);
    answer_write(coach_file(coach), "pd_torque", "for (;;) pause();");
    coach_check(coach, &setup);
    ck_assert(coach_busy(coach) && !coach_saved(coach));
    answer_write(coach_file(coach), "pd_torque", "puts(\"hi\"); return kp * error - kd * spin;");
    ck_assert(coach_saved(coach));
    check(coach, &setup);
    ck_assert_msg(coach_passed(coach), "%s", coach_report(coach));
    ASSERT_HAS(coach_report(coach), "  hi\n");
    ck_assert(is_reference_run(coach_recording(coach), &setup));
    ck_assert_ptr_eq(coach_recording(coach)->frames.setup.laws, &laws_reference);
    ASSERT_HAS(coach_solution(coach), "law_pd_torque");
    ck_assert(coach_hint(coach, 2) && !coach_hint(coach, 3));
    coach_close(coach);
}
END_TEST

START_TEST(trouble_is_explained)
{
    struct setup setup;
    struct coach *coach = open_coach("pd_torque", "kp=0.123", &setup);
    answer_write(coach_file(coach), "pd_torque", "return NAN;");
    check(coach, &setup);
    ASSERT_HAS(coach_report(coach), "NaN");
    ck_assert(coach_recording(coach)->outcome.diverged);

    answer_write(coach_file(coach), "pd_torque", "if (kp == 0.123) abort(); return 1;");
    check(coach, &setup);
    ASSERT_HAS(coach_report(coach), "in the simulation: Your function crashed");
    ck_assert_ptr_null(coach_recording(coach));

    setenv("CC", "no-such-cc", 1);
    check(coach, &setup);
    ASSERT_HAS(coach_report(coach), "Install gcc");

    unlink(coach_file(coach));
    check(coach, &setup);
    ASSERT_HAS(coach_report(coach), "cannot read");
    coach_close(coach);
}
END_TEST

START_TEST(only_shipped_exercises_exist)
{
    struct error error;
    ck_assert(coach_exists(&(struct step){.exercise = (char[]){"arm/joint_pd"}}, &error));
    ck_assert(!coach_exists(&(struct step){.exercise = (char[]){"arm/juggle"}}, &error));
    ck_assert(!coach_exists(&(struct step){0}, &error));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, every_exercise_drives_its_scene, 0, EXERCISE_COUNT);
    tcase_add_loop_test(cases, wild_answers_are_drawn_or_explained, 0, 2 * EXERCISE_COUNT);
    tcase_add_test(cases, saving_is_noticed_and_a_right_answer_gives_the_reference_run);
    tcase_add_test(cases, trouble_is_explained);
    tcase_add_test(cases, only_shipped_exercises_exist);
}
