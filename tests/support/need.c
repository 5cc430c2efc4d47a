#include "support/need.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { AUTOMAKE_SKIP = 77 };

void need(const char *condition, const char *what)
{
    if (system(condition) == 0)
        return;
    const char *ci = getenv("CI");
    bool required = ci && strcmp(ci, "true") == 0;
    printf("%s: this test needs %s\n", required ? "Failed" : "Skipped", what);
    exit(required ? EXIT_FAILURE : AUTOMAKE_SKIP);
}
