#include "laws/laws.h"
#include "physics/world.h"
#include "support/random.h"
#include "support/runs.h"
#include "support/suite.h"

static struct world world;
static int touches;
static struct touch last_touch;

static void count_touch(void *context, struct touch touch)
{
    (void)context;
    touches++;
    last_touch = touch;
}

static void begin(double step_rate, double gravity)
{
    touches = 0;
    world_start(&world, &(struct world_def){.step_rate = step_rate,
                                            .gravity = gravity,
                                            .max_speed = 1e4,
                                            .integrate = law_euler_step,
                                            .touched = count_touch});
}

static struct body *add(struct body_def def, double x, double y)
{
    def.position = (vec2){x, y};
    return world_add_body(&world, &def);
}

static void add_floor(void)
{
    struct body_def floor = body_box(100, 0.01, 0);
    floor.fixed = true;
    add(floor, 0, -0.005);
}

static void run_for(double seconds)
{
    for (long i = lround(seconds * world.def.step_rate); i > 0; i--) {
        enum world_fault fault = world_step(&world);
        if (fault)
            ck_abort_msg("fault %d", fault);
        for (int pin = 0; pin < world.pin_count; pin++)
            if (runs_pin_gap(&world.pins[pin]) > 1e-8)
                ck_abort_msg("pin %d is open", pin);
    }
}

START_TEST(an_undamped_bar_keeps_its_height_for_a_minute)
{
    begin(60, 9.81);
    struct body *bar = add(body_box(1.5, 0.2, 3), 0.6, 0);
    world_add_pin(&world, &world.ground, bar, (vec2){0, 0});
    run_for(60);
    double highest = -1;
    for (int i = 0; i < 150; i++) {
        run_for(1.0 / 60);
        highest = fmax(highest, bar->now.position.y);
    }
    ck_assert_double_eq_tol(highest + 0.6, 0.6, 0.006);
}
END_TEST

struct momentum {
    vec2 linear;
    double angular;
};

static struct momentum momentum(void)
{
    struct momentum sum = {0};
    for (const struct body *body = world.bodies; body < world.bodies + world.body_count; body++) {
        vec2 own = vec2_scale(body->now.velocity, body->def.mass);
        sum.linear = vec2_add(sum.linear, own);
        sum.angular +=
            vec2_cross(body->now.position, own) + body_inertia(&body->def) * body->now.spin;
    }
    return sum;
}

static void assert_momentum_kept_for(double seconds)
{
    struct momentum before = momentum();
    run_for(seconds);
    ck_assert_double_lt(vec2_length(vec2_sub(momentum().linear, before.linear)), 1e-9);
    ck_assert_double_eq_tol(momentum().angular, before.angular, 1e-7);
}

START_TEST(a_thrown_chain_keeps_its_momentum)
{
    uint64_t seed = (uint64_t)_i;
    begin(240, 0);
    for (int i = 0, links = 2 + random_below(&seed, 30); i < links; i++) {
        struct body_def def = body_box(0.4, 0.1, random_between(&seed, 0.2, 2));
        def.group = 1;
        struct body *link = add(def, 0.4 * i, 0);
        link->now.velocity = (vec2){random_between(&seed, -1, 1), random_between(&seed, -1, 1)};
        link->now.spin = random_between(&seed, -3, 3);
        if (i > 0)
            world_add_pin(&world, link - 1, link, (vec2){0.4 * i - 0.2, 0});
    }
    assert_momentum_kept_for(2);
}
END_TEST

START_TEST(colliding_boxes_keep_their_momentum)
{
    uint64_t seed = (uint64_t)_i;
    begin(240, 0);
    struct body_def def = body_box(1, 0.5, random_between(&seed, 1, 5));
    def.restitution = random_between(&seed, 0, 1);
    def.angle = random_between(&seed, -1, 1);
    add(def, -2, random_between(&seed, -0.3, 0.3))->now.velocity.x = random_between(&seed, 2, 9);
    struct body *struck = add(_i % 2 ? body_box(1, 1, 2) : body_disc(0.5, 2), 0, 0);
    assert_momentum_kept_for(2);
    ck_assert_int_ge(touches, 1);
    ck_assert_double_gt(struck->now.velocity.x, 0.1);
}
END_TEST

START_TEST(a_ball_rebounds_to_restitution_squared_of_its_height)
{
    begin(4800, 9.81);
    add_floor();
    struct body_def def = body_disc(0.1, 1);
    def.restitution = 0.6;
    struct body *ball = add(def, 0, 1.1);
    double fall = sqrt(2 / 9.81);
    run_for(fall + 0.6 * fall);
    ck_assert_double_eq_tol(ball->now.position.y - 0.1, 0.36, 0.003);
    ck_assert_int_eq(touches, 1);
}
END_TEST

START_TEST(a_sliding_crate_stops_where_coulomb_says)
{
    begin(2400, 9.81);
    add_floor();
    struct body *crate = add(body_box(1, 0.5, 3), 0, 0.25);
    crate->now.velocity.x = 3;
    run_for(2);
    ck_assert_double_eq_tol(crate->now.position.x, 9 / (2 * 0.4 * 9.81), 0.002);
    ck_assert_double_eq_tol(crate->now.position.y, 0.25, 1e-6);
}
END_TEST

START_TEST(only_a_shared_group_lets_a_fast_ball_through_a_thin_floor)
{
    begin(10, 0);
    struct body_def floor = body_box(100, 0.01, 0), ball = body_disc(0.01, 1);
    floor.fixed = true;
    floor.group = 1;
    ball.group = _i;
    add(floor, 0, 0);
    struct body *thrown = add(ball, 0, 3);
    thrown->now.velocity.y = -500;
    run_for(1);
    ck_assert((thrown->now.position.y < 0) == (_i == 1));
}
END_TEST

START_TEST(a_sensor_reports_a_touch_between_steps)
{
    begin(10, 0);
    struct body_def def = body_disc(0.002, 1);
    def.sensor = true;
    add(def, 0, 0)->now.velocity.x = 100;
    struct body *insect = add(body_disc(0.003, 1), 2.5, 0.003);
    run_for(1);
    ck_assert_int_eq(touches, 1);
    ck_assert_double_eq_tol(last_touch.fraction, (2.5 - 0.004) / 10, 1e-9);
    ck_assert(insect->now.velocity.x == 0);
}
END_TEST

START_TEST(a_fault_leaves_the_last_good_state)
{
    begin(60, 0);
    struct body *box = add(body_box(1, 1, 1), 1, 2);
    box->force.x = _i ? (double)NAN : 1e9;
    ck_assert_int_eq(world_step(&world), _i ? FAULT_NOT_FINITE : FAULT_TOO_FAST);
    ck_assert(box->now.position.x == 1 && box->now.velocity.x == 0);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, an_undamped_bar_keeps_its_height_for_a_minute);
    tcase_add_loop_test(cases, a_thrown_chain_keeps_its_momentum, 1, 9);
    tcase_add_loop_test(cases, colliding_boxes_keep_their_momentum, 1, 9);
    tcase_add_test(cases, a_ball_rebounds_to_restitution_squared_of_its_height);
    tcase_add_test(cases, a_sliding_crate_stops_where_coulomb_says);
    tcase_add_loop_test(cases, only_a_shared_group_lets_a_fast_ball_through_a_thin_floor, 0, 3);
    tcase_add_test(cases, a_sensor_reports_a_touch_between_steps);
    tcase_add_loop_test(cases, a_fault_leaves_the_last_good_state, 0, 2);
}
