// Prints the README's screen, as the tutor draws it. `make readme` puts it in place.
#include "tui/app.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    static struct app app;
    struct error error;
    bool unknown = false;
    struct lesson *lesson = argc == 5 ? course_open(argv[1], &unknown, &error) : NULL;
    int step = lesson ? lesson_find_step(lesson, argv[2], &error) : NONE;
    if (step == NONE) {
        fputs("Usage: readme LESSON STEP KEYS SECONDS\n", stderr);
        return EXIT_FAILURE;
    }
    app_open(&app, (struct visit){{.utf8 = true}, progress_open(), lesson, step});
    for (const char *key = argv[3]; *key; key++)
        app_key(&app, (uint32_t)*key);
    while (app_busy(&app))
        app_work(&app, 1);
    app_advance(&app, strtod(argv[4], NULL));

    struct grid screen = grid_new(80, 24);
    struct buf text = {0};
    app_draw(&app, screen);
    grid_print(screen, &text);
    return fputs(text.data, stdout) < 0;
}
