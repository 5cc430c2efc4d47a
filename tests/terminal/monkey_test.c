// Thousands of seeded keys and resizes. Under the sanitizers a leak or a stray write fails it too.
#include "base/mem.h"
#include "lesson/course.h"
#include "support/pty.h"
#include "support/random.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct course course;
enum { ROUNDS = 300, MOST_KEYS_A_ROUND = 7 };

static void add_key(struct buf *keys, uint64_t *seed)
{
    static const char *const likely[] = {
        PTY_UP,    PTY_DOWN,  PTY_LEFT, PTY_RIGHT, PTY_RIGHT, "\r",       "\r",    "n", "n",
        "\033[5~", "\033[6~", "\033[H", "\033[F",  "\033",    "\177",     "\033[", "z", "v",
        "=0\r",    "=-1\r",   "=1e6\r", "=1e-9\r", "=nan\r",  "=30deg\r", "=日é",  " ",
    };
    int kind = random_below(seed, 10);
    if (kind < 4) {
        buf_add(keys, likely[random_below(seed, COUNT(likely))]);
        return;
    }
    char byte = (char)(kind < 9 ? ' ' + random_below(seed, 95) : 1 + random_below(seed, 255));
    if (!strchr("q\003\023\032\034", byte)) // these end it or stop it
        buf_add_bytes(keys, &byte, 1);
}

static void resize(struct pty *pty, uint64_t *seed)
{
    int kind = random_below(seed, 20);
    int width = 1 + random_below(seed, kind == 0 ? 500 : 130);
    int height = 1 + random_below(seed, kind == 0 ? 200 : 50);
    pty_resize(pty, width, height);
}

static bool was_cleared(struct pty *pty, const void *clears)
{
    return pty->screen.clears > *(const int *)clears;
}

START_TEST(any_keys_and_sizes)
{
    uint64_t seed = 1 + (uint64_t)_i;
    struct pty *pty =
        pty_start((struct pty_options){0}, "LANG=%s \"$MECHTUTOR\" open %s --restricted",
                  _i % 2 ? "C" : "C.UTF-8", course.lessons[_i]->name);
    pty_wait_for(pty, "step 1 of");
    struct buf keys = {0};
    for (int round = 0; round < ROUNDS; round++) {
        int clears = pty->screen.clears;
        buf_clear(&keys);
        for (int i = 1 + random_below(&seed, MOST_KEYS_A_ROUND); i > 0; i--)
            add_key(&keys, &seed);
        // Ctrl-L, whose whole new screen shows that it has not hung. An Esc may take the first.
        buf_add(&keys, "\014\014");
        pty_type(pty, keys.data);
        if (random_below(&seed, 3) == 0)
            resize(pty, &seed);
        char what[40];
        snprintf(what, sizeof what, "the screen of round %d", round);
        pty_wait_until(pty, was_cleared, &clears, what);
    }
    buf_free(&keys);
    pty_quit(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    shipped_load(&course);
    tcase_add_loop_test(cases, any_keys_and_sizes, 0, course.count);
}
