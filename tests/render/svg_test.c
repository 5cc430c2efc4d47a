// The SVG back ends, and the figures that are made with them.
#include "base/embedded.h"
#include "base/mem.h"
#include "base/text.h"
#include "render/drawing_svg.h"
#include "render/plot_svg.h"
#include "render/svg_art.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s' in %.1500s", part, text)

static struct buf out;

static struct svg blank(void)
{
    buf_clear(&out);
    return (struct svg){&out, NULL, {280, 140}};
}

// A metre is two columns, or 14 px, and the origin is at 70 px each way.
static struct drawing ruled_drawing(void)
{
    struct drawing drawing = drawing_new(40, 10);
    drawing.camera.scale = 2;
    drawing.camera.origin = (vec2){10, 5};
    return drawing;
}

static const char *drawn(struct drawing *drawing)
{
    struct svg svg = blank();
    drawing_svg(&svg, drawing);
    drawing_free(drawing);
    return buf_text(&out);
}

START_TEST(a_metre_is_as_long_up_as_across_and_only_fine_shapes_show)
{
    struct drawing drawing = ruled_drawing();
    drawing_line(&drawing, (vec2){0, 0}, (vec2){3, 3}, (struct ink){STROKE_SOLID, ROLE_BODY});
    drawing.detail = DETAIL_COARSE;
    drawing_mark(&drawing, (vec2){0, 0}, "coarse", ROLE_BODY);
    drawing.detail = DETAIL_FINE;
    drawing_add_disc(&drawing, (vec2){1, 0}, 0.5);
    drawing_fill(&drawing, ROLE_GHOST);
    const char *svg = drawn(&drawing);
    ASSERT_HAS(svg, "d=\"M70.0 70.0L112.0 28.0\" fill=\"none\" stroke=\"#0087ff\""); // xterm's 33
    ASSERT_HAS(svg, "stroke-dasharray=\"4 2\"><circle cx=\"84.0\" cy=\"70.0\" r=\"7.0\"/>");
    ck_assert_ptr_null(strstr(svg, "coarse"));
}
END_TEST

START_TEST(any_coordinate_is_safe)
{
    static const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1e30};
    struct drawing drawing = ruled_drawing();
    for (int i = 0; i < COUNT(wild); i++) {
        vec2 far = {wild[i], wild[(i + 1) % COUNT(wild)]};
        drawing_line(&drawing, (vec2){0, 0}, far, (struct ink){STROKE_DASHED, ROLE_BODY});
        drawing_arrow(&drawing, far, (vec2){0, 0}, ROLE_FORCE);
        drawing_add_capsule(&drawing, (vec2){0, 0}, far, wild[i]);
        drawing_fill(&drawing, ROLE_BODY);
        drawing_hatch(&drawing, (struct box){{0, 0}, far}, "/", 0, ROLE_SCENERY);
        drawing_mark(&drawing, far, "(+)", ROLE_TARGET);
        drawing_label(&drawing, far, far, "far", ROLE_TARGET);
    }
    drawing_line(&drawing, (vec2){1e30, 1e30}, (vec2){0, 0}, (struct ink){STROKE_SOLID, ROLE_BODY});
    const char *svg = drawn(&drawing);
    ck_assert_msg(!strstr(svg, "nan") && !strstr(svg, "inf") && strlen(svg) < 8000, "%.2000s", svg);
    ASSERT_HAS(svg, "M160.0 -20.0L70.0 70.0"); // cut, and still at 45 degrees
}
END_TEST

START_TEST(text_is_escaped)
{
    struct drawing drawing = ruled_drawing();
    drawing_label(&drawing, (vec2){0, 0}, (vec2){1, 0}, "<a&\"\033 F_s a_b", ROLE_BODY);
    ASSERT_HAS(drawn(&drawing), ">&lt;a&amp;&quot;? F</tspan><tspan dy=\"3\" font-size=\"80%\">s<");
}
END_TEST

// The missile and the gripper have fine shapes of their own.
START_TEST(every_sprite_has_a_true_shape)
{
    static const char *const coarse[] = {"nose-", "tail-", "flame-", "body-", "gripper", "claw"};
    int count = 0;
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        for (const char *at = file->text; (text_ends_with(file->path, "/sprites.txt") ||
                                           text_ends_with(file->path, "/marks.txt")) &&
                                          (at = strstr(at + 1, "\n== "));) {
            char *name = mem_substring(at + 4, strcspn(at + 4, " \n"));
            bool exempt = false;
            for (int i = 0; i < COUNT(coarse); i++)
                exempt |= text_starts_with(name, coarse[i]);
            if (text_ends_with(name, ".svg"))
                name[strlen(name) - strlen(".svg")] = '\0';
            struct svg svg = blank();
            svg_art_draw(&svg, (struct svg_art){file->path, name, {9, 9}, 7, false, ROLE_BODY});
            ck_assert_msg(exempt || strstr(buf_text(&out), "<path d=\"M"), "%s", name);
            count += !exempt;
            free(name);
        }
    ck_assert_int_gt(count, 40);
}
END_TEST

static vec2 place_of(const char *element)
{
    const char *x = strstr(element, " x=\""), *y = strstr(element, " y=\"");
    ck_assert(x && y);
    return (vec2){x ? strtod(x + 4, NULL) : 0, y ? strtod(y + 4, NULL) : 0};
}

// Where the label of a tick is, on the axis whose labels have that anchor.
static vec2 tick_at(const char *label, const char *anchor)
{
    char *tail = buf_format("text-anchor=\"%s\" fill=\"#202020\"><tspan>%s<", anchor, label);
    const char *at = strstr(out.data, tail);
    ck_assert_msg(at, "no tick at %s", label);
    while (*at != '<')
        at--;
    vec2 point = place_of(at);
    free(tail);
    return (vec2){point.x, point.y - 0.35 * SVG_FONT};
}

START_TEST(a_curve_can_be_read_off_the_ticks)
{
    static const double x[] = {1, 10, 100}, y[] = {0, 4, 2};
    struct svg svg = blank();
    plot_svg(&svg, &(struct plot){.log_x = true, .series[PLOT_NOW] = {x, y, 1, 3}});
    const char *field = strstr(strstr(out.data, "<svg x=") + 1, "<svg x=");
    vec2 corner = place_of(field), second;
    char *rest = strchr(strstr(field, "<path d=\"M"), 'L');
    second.x = strtod(rest + 1, &rest);
    second.y = strtod(rest, NULL);
    ck_assert_double_eq_tol(corner.x + second.x, tick_at("10", "middle").x, 0.2);
    ck_assert_double_eq_tol(corner.y + second.y, tick_at("4", "end").y, 0.2);
    ck_assert_double_eq_tol(2 * tick_at("10", "middle").x,
                            tick_at("1", "middle").x + tick_at("100", "middle").x, 0.3);
}
END_TEST

static const char *const figures[][3] = {
    {"run damper --plot angle,spin --set damping=2.5", "damper: angle, spin against time",
     "damping = 2.5 N m s"},
    {"run damper --plot 'spin against swing'", ">spin (rad/s)<", ">swing (rad)<"},
    {"run damper --set damping=3000", "Warning: The run diverged", "blows up"},
    {"run damper --time 100 --push 1:left", "steps, one in every", "left at 1 s"},
    {"sweep damper damping 1 4000 --points 50 --log --plot overshoot", ">overshoot (%)<",
     "First warning, at damping = "},
    {"sweep archerfish aim straight drag", ">vacuum<", " against aim"},
};

START_TEST(a_figure_says_what_it_shows)
{
    struct shell_result result = shell_run("$MECHTUTOR %s --format svg", figures[_i][0]);
    ck_assert_int_eq(result.status, 0);
    ck_assert(text_starts_with(result.out, "<svg xmlns=") &&
              text_ends_with(result.out, "</svg>\n"));
    ASSERT_HAS(result.out, figures[_i][1]);
    ASSERT_HAS(result.out, figures[_i][2]);
}
END_TEST

static const char *const misuses[][2] = {
    {"run damper --plot spin", "--plot needs --format svg"},
    {"run damper --format svg --plot spinn", "spinn"},
    {"run damper --format svg --plot 'spin and angle'", "units differ"},
    {"run damper --format svg --plot spin,spin,spin,spin,spin,spin,spin", "6 plots at most"},
    {"sweep damper damping 1 2 --format svg --plot spin", "spin"},
};

START_TEST(a_wrong_plot_is_named)
{
    struct shell_result result = shell_run("$MECHTUTOR %s", misuses[_i][0]);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    ASSERT_HAS(result.err, misuses[_i][1]);
}
END_TEST

#define SAVE(lines, options) "printf '" lines "save\\n' | $MECHTUTOR open --plain " options

START_TEST(saving_writes_the_plot_with_its_ghost)
{
    shell_run("touch damper-1.svg; " SAVE("damping = 3\\n", "damper torque"));
    const char *svg = shell_run("cat damper-2.svg").out;
    ASSERT_HAS(svg, ">before<");
    ASSERT_HAS(svg, "Before: damping = 1.5");
    shell_run(SAVE("", "damper mystery"));
    svg = shell_run("cat damper-3.svg").out;
    ASSERT_HAS(svg, ">mystery<");
    ck_assert_ptr_null(strstr(svg, "damping = 4"));
}
END_TEST

// A link to nowhere is not a file that exists, yet none can be made in its place.
START_TEST(saving_writes_all_its_files_or_none)
{
    ASSERT_HAS(shell_run(SAVE("", "--restricted damper torque")).out, "turned off");
    ck_assert_str_eq(shell_run("ls damper-*").out, "");
    ASSERT_HAS(shell_run("ln -s none/x damper-1.svg; " SAVE("", "damper torque")).out, "Not saved");
    ck_assert_str_eq(shell_run("ls -d damper-*").out, "damper-1.svg\n");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_metre_is_as_long_up_as_across_and_only_fine_shapes_show);
    tcase_add_test(cases, any_coordinate_is_safe);
    tcase_add_test(cases, text_is_escaped);
    tcase_add_test(cases, every_sprite_has_a_true_shape);
    tcase_add_test(cases, a_curve_can_be_read_off_the_ticks);
    tcase_add_loop_test(cases, a_figure_says_what_it_shows, 0, COUNT(figures));
    tcase_add_loop_test(cases, a_wrong_plot_is_named, 0, COUNT(misuses));
    tcase_add_test(cases, saving_writes_the_plot_with_its_ghost);
    tcase_add_test(cases, saving_writes_all_its_files_or_none);
}
