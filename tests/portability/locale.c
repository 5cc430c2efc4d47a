// Says what the tutor would write in this environment. cross.sh builds it against musl.
#include "terminal/terminal.h"

#include <stdio.h>

int main(void)
{
    puts(terminal_set_locale() ? "UTF-8" : "7-bit");
    return 0;
}
