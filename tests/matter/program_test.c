// What an export says, and how it is asked for. Needs no Node.js.
#include "base/mem.h"
#include "base/text.h"
#include "scenes/catalog.h"
#include "sim/program.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"damper", "missile", "arm", "archerfish", "snake"};

static struct setup setup_of(const char *name)
{
    struct error error;
    return setup_default(scene_find(name, &error));
}

static char *text_of(const struct setup *setup, enum program_format format, int warnings)
{
    struct program program;
    struct error error;
    struct buf text = {0};
    ck_assert(program_open(&program, setup, &error));
    ck_assert_int_eq(program.warning_count, warnings);
    program_add(&text, &program, format);
    program_close(&program);
    return buf_take(&text);
}

START_TEST(each_control_is_a_setting_that_the_model_reads)
{
    struct setup setup = setup_of(names[_i]);
    struct error error;
    (void)setup_set(&setup, "seed=2", &error); // brings in the motors, where there are any
    char *page = text_of(&setup, PROGRAM_HTML, 0);
    for (const char *const *name = setup.scene->program->controls; *name; name++) {
        char *control = buf_format("{ name: '%s', ", *name), *row = buf_format("\n  %s: ", *name);
        ck_assert_msg(strstr(page, control) && strstr(page, row), "%s", *name);
        free(control);
        free(row);
    }
    free(page);
}
END_TEST

START_TEST(motors_and_a_payload_are_written_out_only_when_in_use)
{
    static const char *const settings[] = {"ki=100",      "torque_limit=200", "delay=0.002",
                                           "noise=0.001", "filter=0.001",     "payload=1"};
    for (int i = -1; i < COUNT(settings); i++) {
        struct setup setup = setup_of("arm");
        struct error error;
        ck_assert(i < 0 || setup_set(&setup, settings[i], &error));
        char *page = text_of(&setup, PROGRAM_HTML, 0);
        bool loaded = i == COUNT(settings) - 1, real = i >= 0 && !loaded;
        ck_assert_int_eq(strstr(page, "torque_limit") != NULL, real);
        ck_assert_int_eq(strstr(page, "jointPd") != NULL, !real);
        ck_assert_int_eq(strstr(page, "payload") != NULL, loaded);
        free(page);
    }
}
END_TEST

START_TEST(the_excerpt_is_cut_from_the_program_and_fits_the_screen)
{
    struct setup setup = setup_of(names[_i / 2]);
    struct error error;
    if (_i % 2)
        (void)setup_set(&setup, "seed=2", &error);
    char *text = text_of(&setup, PROGRAM_JS, 0), *excerpt = program_excerpt(&setup, &error);
    char *code = strstr(excerpt, "};\n"), *rest = NULL;
    ck_assert_ptr_nonnull(strstr(code, "settings."));
    for (char *line = strtok_r(excerpt, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        ck_assert_msg(text_width(line) <= 76, "too wide: %s", line);
        ck_assert_msg(line < code || strstr(text, line), "not in the program: %s", line);
    }
    free(excerpt);
    free(text);
}
END_TEST

START_TEST(what_is_not_carried_over_is_named)
{
    struct setup setup = setup_of("missile");
    struct scene scene = *setup.scene;
    struct param params[SCENE_MAX_VALUES];
    memcpy(params, scene.params, (size_t)scene.param_count * sizeof *params);
    params[scene.param_count] =
        (struct param){.is = {"hit", "", "", "the start of hit_radius", false}};
    setup.params[scene.param_count++] = 2;
    scene.params = params;
    scene.about = "</script> it's";
    setup.scene = &scene;
    struct error error;
    ck_assert(setup_push(&setup, (struct timed_push){1, PUSH_UP}, &error));
    char *text = text_of(&setup, PROGRAM_HTML, 2);
    ck_assert_ptr_nonnull(strstr(text, "\n// Warning: hit=2 is not carried over"));
    ck_assert_ptr_nonnull(strstr(text, "\n// Warning: Pushes"));
    ck_assert_ptr_nonnull(strstr(text, "'\\x3c/script> it\\'s'"));
    ck_assert_str_eq(strstr(text, "</script>"), "</script>\n</body>\n</html>\n");
    free(text);
}
END_TEST

START_TEST(a_scene_with_no_program_says_so)
{
    struct setup setup = setup_of("missile");
    struct scene scene = *setup.scene;
    struct program program;
    struct error error;
    scene.program = NULL;
    setup.scene = &scene;
    ck_assert_ptr_null(program_excerpt(&setup, &error));
    ck_assert(!program_open(&program, &setup, &error));
    ck_assert_str_eq(error.text, "the missile scene has no Matter.js program");
}
END_TEST

START_TEST(the_command_takes_the_options_of_run)
{
    struct shell_result result =
        shell_run("$MECHTUTOR export damper --set damping=0,125 --set air_drag=0 --preset recipe "
                  "--time 2.5");
    ck_assert_int_eq(result.status, 0);
    const char *const lines[] = {"\n  damping: 0.125,", "\n  step_rate: 60,", "DURATION = 2.5;",
                                 "\n  clamp: 'recipe',", "// Warning: Matter.js's pins"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        ck_assert_msg(strstr(result.out, lines[i]), "%s", lines[i]);
    ck_assert_ptr_nonnull(strstr(result.err, "warning: Matter.js's pins"));

    const char *const bad[] = {"arm --format csv", "arm --set 'kp=1;alert(1)'", "leg", ""};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        result = shell_run("$MECHTUTOR export %s", bad[i]);
        ck_assert_msg(result.status == 2 && !*result.out && *result.err, "%s", bad[i]);
    }
}
END_TEST

#define AT_LAST_STEP "$MECHTUTOR open missile matter-js --plain"

START_TEST(the_tutor_shows_and_saves_the_live_values)
{
    struct shell_result result = shell_run("printf 'kp=0.45\\nc\\nO\\nO\\nq\\n' | " AT_LAST_STEP);
    ck_assert_ptr_nonnull(strstr(result.out, "kp: 0.45,"));
    ck_assert_ptr_nonnull(strstr(result.out, "Saved missile-matter-2.js"));
    ck_assert_str_eq(shell_run("grep -l '^  kp: 0.45,' missile-* | xargs").out,
                     "missile-matter-1.html missile-matter-1.js "
                     "missile-matter-2.html missile-matter-2.js\n");
}
END_TEST

START_TEST(a_restricted_tutor_saves_nothing)
{
    ck_assert_ptr_nonnull(
        strstr(shell_run("printf 'O\\nq\\n' | " AT_LAST_STEP " --restricted").out, "turned off"));
    ck_assert_int_ne(shell_run("ls missile-*").status, 0);
}
END_TEST

START_TEST(a_warning_of_the_run_is_passed_on)
{
    const char *setup = "archerfish --set flight_time=3";
    const char *said = shell_run("$MECHTUTOR run %s 2>&1 | sed -n 's/^Warning: //p'", setup).out;
    ck_assert_uint_gt(strlen(said), 30);
    char *start = mem_substring(said, 30);
    struct shell_result result = shell_run("$MECHTUTOR export %s", setup);
    ck_assert_int_eq(result.status, 0);
    ck_assert_ptr_nonnull(strstr(result.err, start));
    char *comment = buf_format("Warning: %s", start);
    ck_assert_ptr_nonnull(strstr(result.out, comment));
    free(comment);
    free(start);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_warning_of_the_run_is_passed_on);
    enum { SCENES = sizeof names / sizeof *names };
    tcase_add_loop_test(cases, each_control_is_a_setting_that_the_model_reads, 0, SCENES);
    tcase_add_loop_test(cases, the_excerpt_is_cut_from_the_program_and_fits_the_screen, 0,
                        2 * SCENES);
    tcase_add_test(cases, motors_and_a_payload_are_written_out_only_when_in_use);
    tcase_add_test(cases, what_is_not_carried_over_is_named);
    tcase_add_test(cases, a_scene_with_no_program_says_so);
    tcase_add_test(cases, the_command_takes_the_options_of_run);
    tcase_add_test(cases, the_tutor_shows_and_saves_the_live_values);
    tcase_add_test(cases, a_restricted_tutor_saves_nothing);
}
