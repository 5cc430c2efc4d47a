// What the pictures show of real motors, in the pane that they have at 80x24.
#include "support/pictures.h"
#include "support/suite.h"

#include <string.h>

enum { WIDTH = 39, HEIGHT = 19 };

#define NOSE "thrust=0 air_drag=0 target_y=0 "
#define HELD "gravity_comp=on shoulder0=1.058 elbow0=-1.626 "
#define DESK \
    "step_rate=960 l1=0.25 l2=0.2 link_density=0.6 link_width=0.03 target_x=0.3 target_y=0.1 " \
    "kp=2 kd=0.2 tolerance=0.002 "

static struct grid grid;

static void draw(const char *scene, const char *settings, double time)
{
    struct recording run = {0};
    pictures_record(&run, scene, settings);
    grid_free(&grid);
    grid = grid_new(WIDTH, HEIGHT);
    picture_draw(grid, &(struct picture){.now = &run.frames, .time = time});
    recording_free(&run);
}

static bool says(const char *words)
{
    struct buf text = {0};
    grid_print(grid, &text);
    bool found = strstr(buf_text(&text), words);
    buf_free(&text);
    return found;
}

START_TEST(an_ideal_machine_has_none_of_it)
{
    draw(_i ? "arm" : "missile", _i ? "kd=80" : NOSE "heading0=2", 0.2);
    ck_assert(!says("N m") && !says("sensed") && !says("kg") && !says("load") && !says("noise"));
}
END_TEST

START_TEST(the_payload_hangs_under_the_tip)
{
    draw("arm", HELD "payload=2 ki=300", 6);
    ck_assert(says("[2 kg]"));
    struct extent mass = pictures_extent(grid, ROLE_FORCE, "[]");
    struct extent target = pictures_extent(grid, ROLE_TARGET, "+");
    ck_assert(mass.left < target.left && target.left < mass.right && mass.top > target.top);
}
END_TEST

// At first the nose is at rest, so the torque asked for is kp times the error.
START_TEST(the_gauge_is_full_only_at_the_limit)
{
    draw("missile", NOSE "heading0=-1 kp=0.05 torque_limit=0.1", 0);
    ck_assert(says("[......|###...] 0.05 N m"));
    draw("missile", NOSE "heading0=1 kp=0.2 torque_limit=0.1", 0);
    ck_assert(says("[######|......] AT LIMIT"));
}
END_TEST

// Held level, the shoulder needs 88 N m and the elbow 22.
START_TEST(only_the_joint_that_is_at_its_limit_is_marked)
{
    draw("arm", "gravity_comp=on aim=angles shoulder_set=0 elbow_set=0 shoulder0=0 torque_limit=50",
         0);
    struct extent mark = pictures_extent(grid, ROLE_BAD, "!");
    ck_assert_int_eq(mark.count, 1);
    ck_assert_int_lt(mark.left, pictures_extent(grid, ROLE_BODY, "#").right - 10);
}
END_TEST

// Both start upright and turn clockwise, so what the sensor says is further up.
START_TEST(a_late_sensor_is_drawn_behind_the_body)
{
    const char *scene = _i ? "arm" : "missile";
    const char *settings = _i ? "gravity=0 kp=20 kd=3 l2=1 target_x=2.4 target_y=0 delay=0.6"
                              : NOSE "heading0=1.57 kp=0.02 kd=0.002 delay=0.4";
    draw(scene, settings, 0);
    ck_assert(!says("sensed"));
    draw(scene, settings, _i ? 0.6 : 0.4);
    ck_assert(says("sensed"));
    ck_assert_int_lt(pictures_extent(grid, ROLE_SECOND, "o|/\\").top,
                     pictures_extent(grid, ROLE_BODY, "#=>").top);
}
END_TEST

START_TEST(a_desk_arm_fills_the_pane_and_is_measured_to_suit)
{
    draw("arm", DESK "gravity_comp=on shoulder0=1 elbow0=-1.6 payload=0.1", 5);
    struct extent arm = pictures_extent(grid, ROLE_BODY, "#[]=");
    ck_assert_int_gt(arm.right - arm.left, WIDTH / 2);
    ck_assert(says(" cm") && says("[100 g]") && says(" mm off target"));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, an_ideal_machine_has_none_of_it, 0, 2);
    tcase_add_test(cases, the_payload_hangs_under_the_tip);
    tcase_add_test(cases, the_gauge_is_full_only_at_the_limit);
    tcase_add_test(cases, only_the_joint_that_is_at_its_limit_is_marked);
    tcase_add_loop_test(cases, a_late_sensor_is_drawn_behind_the_body, 0, 2);
    tcase_add_test(cases, a_desk_arm_fills_the_pane_and_is_measured_to_suit);
}
