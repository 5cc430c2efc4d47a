#include "cli/commands.h"
#include "cli/experiment.h"
#include "sim/program.h"

#include <stdio.h>
#include <stdlib.h>

static int print(const struct args *args, const struct scene *scene)
{
    if (!scene->program)
        return command_misused("%s is written as equations, and Matter.js needs bodies and joints; "
                               "'run --format csv' gives its numbers",
                               scene->name);
    struct setup setup;
    struct program program;
    struct error error;
    int format = args_choice(args, "format", program_formats, &error);
    if (format < 0 || !experiment_read_setup(args, scene, &setup, &error) ||
        !program_open(&program, &setup, &error))
        return command_misused("%s", error.text);
    struct buf text = {0};
    program_add(&text, &program, (enum program_format)format);
    fputs(text.data, stdout);
    for (int i = 0; i < program.warning_count; i++)
        command_warn("warning: %s", program.warnings[i]);
    buf_free(&text);
    program_close(&program);
    return EXIT_SUCCESS;
}

static int export(const struct args *args)
{
    return experiment_with_scene(args, args->operands[0], print);
}

const struct command command_export = {
    .name = "export",
    .operands = "SCENE",
    .least = 1,
    .most = 1,
    .summary = "Print a scene as a working Matter.js program",
    .about = "js runs in Node.js, after 'npm install matter-js@0.20.0', and prints JSON.\n"
             "html is a page with sliders and a target to drag. What is left out, or will\n"
             "differ in Matter.js, is named in a warning and in a comment.",
    .example = "mechtutor export snake --set kp=100 --set phase=0.3 --format html",
    .options = (const struct option_def[]){SETUP_OPTIONS, {"format", "FORMAT", "js or html"}, {0}},
    .run = export,
};
