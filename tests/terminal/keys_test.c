// The decoder, on a clock of the test's own. Events are written as words: a key as its character
// or name, pasted text after a quote, and the mouse as its action, button and cell.
#include "base/mem.h"
#include "support/random.h"
#include "support/suite.h"
#include "terminal/input.h"
#include "terminal/painter.h"

#include <string.h>

#define REPORT "\033[12;80R"

struct listener {
    struct input input;
    bool answers; // the terminal sends reports
    double now;
    int reports;
    struct buf heard;
};

static void add_event(struct buf *out, struct event event)
{
    static const char *const names[] = {"Up",   "Down", "Left", "Right",
                                        "PgUp", "PgDn", "Home", "End"};
    static const char *const actions[] = {"press", "drag", "release", "wheel-up", "wheel-down"};
    buf_add(out, event.kind == EVENT_PASTE ? "'" : "");
    if (event.kind == EVENT_MOUSE)
        buf_addf(out, "%s%d@%d,%d", actions[event.mouse.action], (int)event.mouse.button,
                 event.mouse.x, event.mouse.y);
    else if (event.key >= PRESS_UP)
        buf_add(out, names[event.key - PRESS_UP]);
    else if (event.key == PRESS_ESCAPE || event.key == PRESS_ENTER || event.key == PRESS_BACKSPACE)
        buf_add(out, event.key == PRESS_ESCAPE  ? "Esc"
                     : event.key == PRESS_ENTER ? "Enter"
                                                : "Del");
    else
        buf_add_char(out, event.key);
    buf_add(out, " ");
}

static void collect(struct listener *listener)
{
    struct key_decoder *keys = &listener->input.keys;
    for (int i = 0; i < keys->event_count; i++)
        add_event(&listener->heard, keys->events[i]);
    keys->event_count = 0;
}

static void send_bytes(struct listener *listener, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        listener->reports += input_feed(&listener->input, (unsigned char)bytes[i], listener->now);
        collect(listener);
    }
}

static void send_text(struct listener *listener, const char *text)
{
    send_bytes(listener, text, strlen(text));
}

static void wait_for(struct listener *listener, double seconds)
{
    listener->now += seconds;
    for (int i = 0; i < 2; i++)
        input_expire(&listener->input, listener->answers, listener->now);
    collect(listener);
}

static void type_slowly(struct listener *listener, const char *text, double gap)
{
    for (; *text; text++) {
        send_bytes(listener, text, 1);
        wait_for(listener, gap);
    }
}

static void expect(struct listener *listener, const char *words)
{
    ck_assert_str_eq(buf_text(&listener->heard), words);
    buf_free(&listener->heard);
}

static struct listener listener_for(const char *term, bool answers)
{
    struct listener listener = {.answers = answers, .now = 1};
    bool known = false;
    struct painter *painter = painter_open(term, &known);
    ck_assert_msg(painter != NULL, "terminfo has no %s", term);
    keymap_load(&listener.input.keys.keymap);
    painter_close(painter);
    return listener;
}

// One key, reply or paste each, from xterm's ctlseqs, console_codes(4), rxvt(7) and terminfo.
enum { BYTES, WORDS, TERM };
static const char *const samples[][3] = {
    {"\033[A", "Up "},
    {"\033[B", "Down "},
    {"\033[C", "Right "},
    {"\033[D", "Left "},
    {"\033OA", "Up "},
    {"\033OB", "Down "},
    {"\033OC", "Right "},
    {"\033OD", "Left "},
    {"\033[1;5C", "Right "},
    {"\033O5C", "Right "},
    {"\033[H", "Home "},
    {"\033OH", "Home "},
    {"\033[1~", "Home "},
    {"\033[7~", "Home "},
    {"\033[F", "End "},
    {"\033OF", "End "},
    {"\033[4~", "End "},
    {"\033[8~", "End "},
    {"\033[5~", "PgUp "},
    {"\033[6~", "PgDn "},
    {"\033[3~", "Del "},
    {"\b", "Del "},
    {"\177", "Del "},
    {"\r", "Enter "},
    {"\n", "Enter "},
    {"\033OM", "Enter "},
    {"°", "° "},
    {"−", "− "},
    {"😛", "😛 "},
    {"ě", "ě "},
    // 8-bit controls, bare and in UTF-8.
    {"\233A", "Up "},
    {"\302\233A", "Up "},
    {"\217B", "Down "},
    {"\2336~", "PgDn "},
    {"\23511;rgb:0/0/0\234", ""},
    {"\2201$r0m\234", ""},
    // Keys with no use: xterm's, the Linux console's and rxvt's.
    {"\033OP", ""},
    {"\033OR", ""},
    {"\033Oq", ""},
    {"\033O ", ""},
    {"\033[15~", ""},
    {"\033[Z", ""},
    {"\033[E", ""},
    {"\033[[A", ""},
    {"\033[[E", "", "linux"},
    {"\033[G", "", "linux"},
    {"\033[23$", ""},
    {"\033[11^", ""},
    {"\033[7@", ""},
    {"\033[b", ""},
    {"\033Oc", ""},
    {"\033[113;5u", ""},
    {"\033[99999999999999999999999999999999999999~", ""},
    // Replies, and focus.
    {REPORT, ""},
    {"\033[?12;80;1R", ""},
    {"\033[?64;1;2;6;9;15;16;17;18;21;22;28c", ""},
    {"\033[>41;380;0c", ""},
    {"\033[0n", ""},
    {"\033[?2004;1$y", ""},
    {"\033[8;24;80t", ""},
    {"\033[I", ""},
    {"\033[O", ""},
    {"\033]11;rgb:ffff/ffff/dddd\a", ""},
    {"\033]10;rgb:0000/0000/0000\033\\", ""},
    {"\033]2;a “quick” title\a", ""},
    {"\033P>|XTerm(379)\033\\", ""},
    {"\033P1+r6b63=1b\033\\", ""},
    {"\033_Gi=1;OK\033\\", ""},
    // The mouse.
    {"\033[<0;12;5M", "press0@11,4 "},
    {"\033[<32;300;1M", "drag0@299,0 "},
    {"\033[<2;1;1m", "release2@0,0 "},
    {"\033[<17;2;3M", "press1@1,2 "},
    {"\033[<64;2;3M", "wheel-up3@1,2 "},
    {"\033[<65;2;3M", "wheel-down3@1,2 "},
    {"\033[<66;2;3M", ""},
    {"\033[<35;2;3M", ""},
    {"\033[<128;2;3M", ""},
    {"\033[<0;2M", ""},
    {"\033[M qA", "press0@80,32 "},
    {"\033[M#\233\303", "release3@122,162 "},
    {"\033[32;81;33M", ""},
    // Pastes.
    {"\033[200~0.5\r\033[201~", "'0 '. '5 '  "},
    {"\033[200~q−\t\177\f\033[201~", "'q '− '  "},
    {"\033[200~\033[A\033]0;\033[M\033[201~", "'] '0 '; "},
    {"\233200~n\233201~", "'n "},
    // Only terminfo knows these.
    {"\033A", "Up ", "vt52"},
    {"\033D", "Left ", "vt52"},
    {"\033P", "", "vt52"},
    {"\033?q", "", "vt52"},
    {"\033[B", "Down ", "vt52"},
};

enum delay { SHORT, STALLED, REPORTED, DELAYS };

// A terminal that answers may stall for any time; tmux answers while the rest is on its way.
static void delay(struct listener *listener, enum delay kind)
{
    if (kind == REPORTED)
        send_text(listener, REPORT);
    wait_for(listener, kind == STALLED ? 3600 : 0.3);
}

// Bit i of `cuts` delays byte i + 1.
static void check_cuts(struct listener listener, int sample, uint64_t cuts, enum delay kind)
{
    listener.answers = kind != SHORT;
    const char *bytes = samples[sample][BYTES];
    for (size_t i = 0; bytes[i]; i++) {
        send_bytes(&listener, bytes + i, 1);
        if (bytes[i + 1] && cuts >> i & 1)
            delay(&listener, kind);
    }
    ck_assert_msg(!keys_unfinished(&listener.input.keys) &&
                      strcmp(buf_text(&listener.heard), samples[sample][WORDS]) == 0,
                  "cuts %#llx, delay %d: <%s>", (unsigned long long)cuts, (int)kind,
                  buf_text(&listener.heard));
    buf_clear(&listener.heard);
    send_text(&listener, "n");
    expect(&listener, "n ");
}

START_TEST(a_sequence_means_the_same_however_it_is_split)
{
    struct listener listener = listener_for(samples[_i][TERM] ? samples[_i][TERM] : "xterm", false);
    size_t gaps = strlen(samples[_i][BYTES]) - 1;
    for (enum delay kind = SHORT; kind < DELAYS; kind++) {
        for (uint64_t cuts = 0; cuts < (uint64_t)1 << (gaps < 7 ? gaps : 7); cuts++)
            check_cuts(listener, _i, cuts, kind);
        for (size_t i = 0; i < gaps; i++)
            check_cuts(listener, _i, (uint64_t)1 << i, kind);
        check_cuts(listener, _i, UINT64_MAX, kind);
    }
}
END_TEST

// Nothing tells this Esc from the key, but the tail is still known for what it is.
START_TEST(after_a_stall_on_a_mute_terminal_only_the_escape_acts)
{
    struct listener listener = listener_for(samples[_i][TERM] ? samples[_i][TERM] : "xterm", false);
    type_slowly(&listener, samples[_i][BYTES], 3600);
    const char *heard = buf_text(&listener.heard);
    ck_assert_str_eq(heard + (samples[_i][BYTES][0] == '\033' ? strlen("Esc ") : 0),
                     samples[_i][WORDS]);
    buf_free(&listener.heard);
}
END_TEST

START_TEST(a_lone_escape_is_the_key_once)
{
    struct listener listener = {.answers = _i};
    send_text(&listener, _i ? "\033" REPORT : "\033");
    wait_for(&listener, 0.3);
    expect(&listener, "");
    wait_for(&listener, 0.06);
    expect(&listener, "Esc ");
    wait_for(&listener, 10);
    send_text(&listener, "\033[A");
    expect(&listener, "Up ");
}
END_TEST

static const char *const typed[][2] = {
    {"\033n", "Esc n "},         {"\033A", "Esc A "},          {"\033\r", "Esc Enter "},
    {"\033\033n", "Esc Esc n "}, {"\033[n", "Esc [ n "},       {"\033[ ", "Esc [   "},
    {"\033[[[", "Esc [ [ [ "},   {"\033]]", "Esc ] ] "},       {"\033]1q", "Esc ] 1 q "},
    {"\033Pq", "Esc P q "},      {"\033Xq", "Esc X q "},       {"\033[\r", "Esc [ Enter "},
    {"\033°", "Esc ° "},         {"\033[\033[A", "Esc [ Up "},
};

START_TEST(keys_typed_after_escape_all_act)
{
    struct listener listener = listener_for("xterm", false);
    type_slowly(&listener, typed[_i][0], 0.1);
    expect(&listener, typed[_i][1]);
}
END_TEST

START_TEST(a_bracket_after_escape_acts_once_a_report_rules_out_a_tail)
{
    struct listener listener = {.answers = true};
    send_text(&listener, "\033" REPORT);
    wait_for(&listener, 0.5);
    send_text(&listener, "[");
    ck_assert(input_wants_report(&listener.input));
    send_text(&listener, REPORT);
    wait_for(&listener, 2.1);
    expect(&listener, "Esc [ ");
    send_text(&listener, "[");
    expect(&listener, "[ ");
}
END_TEST

static const char *const bursts[][2] = {
    {"\033b", ""},
    {"\033A", ""},
    {"\033\177", ""},
    {"\033\r", ""},
    {"\033ě", ""},
    {"\033[", ""},
    {"\033]", ""},
    {"\033P", ""},
    {"\033X", ""},
    {"\033\033[C", "Right "},
    {"\033\033[I", "Esc "},
    {"\033\033\033p", "Esc Esc Esc p "},
    {"\033]lq\033\\", ""},
    {"\033^q\033\\", ""},
    // Broken input.
    {"\033[1\033[A", "Up "},
    {"\xC3p\xFF\x80p", "p p "},
};

START_TEST(alt_and_a_key_does_nothing_and_costs_no_other_key)
{
    struct listener listener = listener_for("xterm", false);
    send_text(&listener, bursts[_i][0]);
    wait_for(&listener, 0.2);
    expect(&listener, bursts[_i][1]);
    send_text(&listener, "n");
    expect(&listener, "n ");
}
END_TEST

// Nor can noise, or a paste that never ends, leave the keyboard dead.
START_TEST(a_report_and_then_a_key_are_recognised_after_any_noise)
{
    static const char likely[] = "\033\033\033[[O]P;M<20~\\";
    uint64_t seed = 1;
    struct listener listener = listener_for(_i ? "vt52" : "xterm", true);
    for (int round = 0; round < 2000; round++) {
        send_text(&listener, round % 10 ? "" : "\033[200~");
        for (int i = random_below(&seed, 60); i > 0; i--) {
            char byte = (char)random_below(&seed, 256);
            send_bytes(&listener, i % 3 ? likely + random_below(&seed, COUNT(likely)) : &byte, 1);
        }
        listener.reports = 0;
        send_text(&listener, REPORT);
        ck_assert_int_eq(listener.reports, 1);
        wait_for(&listener, 2.1);
        buf_clear(&listener.heard);
        send_text(&listener, "q");
        expect(&listener, "q ");
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_sequence_means_the_same_however_it_is_split, 0, COUNT(samples));
    tcase_add_loop_test(cases, after_a_stall_on_a_mute_terminal_only_the_escape_acts, 0,
                        COUNT(samples));
    tcase_add_loop_test(cases, a_lone_escape_is_the_key_once, 0, 2);
    tcase_add_loop_test(cases, keys_typed_after_escape_all_act, 0, COUNT(typed));
    tcase_add_test(cases, a_bracket_after_escape_acts_once_a_report_rules_out_a_tail);
    tcase_add_loop_test(cases, alt_and_a_key_does_nothing_and_costs_no_other_key, 0, COUNT(bursts));
    tcase_add_loop_test(cases, a_report_and_then_a_key_are_recognised_after_any_noise, 0, 2);
}
