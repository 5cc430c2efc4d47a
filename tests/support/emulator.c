#include "support/emulator.h"

#include "base/mem.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESC = 27, MOST_NUMBERS = 16 };

static int clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

struct emulator_cell *emulator_at(const struct emulator *screen, int x, int y)
{
    return &screen->cells[y * screen->width + x];
}

static void erase(struct emulator *screen, int x, int y, int count)
{
    for (int i = 0; i < count; i++)
        emulator_at(screen, x, y)[i] = (struct emulator_cell){.glyph = ' '};
}

static void move_to(struct emulator *screen, int x, int y)
{
    screen->x = clamp(x, 0, screen->width - 1);
    screen->y = clamp(y, 0, screen->height - 1);
    screen->wrap_next = false;
}

void emulator_resize(struct emulator *screen, int width, int height)
{
    screen->wraps |= !screen->cells;
    screen->cells = mem_resize(screen->cells, (size_t)width * (size_t)height, sizeof screen->pen);
    screen->width = width;
    screen->height = height;
    screen->top = 0;
    screen->bottom = height - 1;
    erase(screen, 0, 0, width * height);
    move_to(screen, screen->x, screen->y);
}

void emulator_free(struct emulator *screen)
{
    free(screen->cells);
    buf_free(&screen->replies);
    buf_free(&screen->held);
    buf_free(&screen->text);
}

static void offend(struct emulator *screen)
{
    const char *held = screen->held.data;
    if (!screen->offence[0])
        snprintf(screen->offence, sizeof screen->offence, "byte %d, then '%s'",
                 (unsigned char)held[0], held + 1);
}

// Moves the rows from `top` to the bottom margin up, or down if `rows` is negative.
static void scroll(struct emulator *screen, int top, int rows)
{
    int span = screen->bottom - top + 1, shift = clamp(abs(rows), 0, span);
    if (span <= 0)
        return;
    memmove(emulator_at(screen, 0, rows > 0 ? top : top + shift),
            emulator_at(screen, 0, rows > 0 ? top + shift : top),
            (size_t)(span - shift) * (size_t)screen->width * sizeof screen->pen);
    erase(screen, 0, rows > 0 ? top + span - shift : top, shift * screen->width);
}

static void next_row(struct emulator *screen, int x, int step)
{
    bool at_margin = screen->y == (step > 0 ? screen->bottom : screen->top);
    if (at_margin)
        scroll(screen, screen->top, step);
    move_to(screen, x, screen->y + (at_margin ? 0 : step));
}

static void print(struct emulator *screen, uint32_t glyph)
{
    int width = text_char_width(glyph);
    if (width == 0) {
        int x = screen->wrap_next || screen->x == 0 ? screen->x : screen->x - 1;
        emulator_at(screen, x, screen->y)->mark = glyph;
        return;
    }
    if (screen->wrap_next && screen->wraps)
        next_row(screen, 0, 1);
    for (int i = 0; i < width && screen->x + i < screen->width; i++) {
        *emulator_at(screen, screen->x + i, screen->y) = screen->pen;
        emulator_at(screen, screen->x + i, screen->y)->glyph = i == 0 ? glyph : 0;
    }
    bool full = screen->x + width >= screen->width;
    move_to(screen, screen->x + width, screen->y);
    screen->wrap_next = full;
}

// Whether a colour of xterm's cube has WCAG's contrast of 3 to 1 against both black and white.
static bool is_legible(int colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126}; // blue, green, red
    double luminance = 0;
    for (int i = 0, rest = colour - 16; i < 3; i++, rest /= 6)
        if (rest % 6 > 0)
            luminance += weights[i] * pow(((55 + 40 * (rest % 6)) / 255.0 + 0.055) / 1.055, 2.4);
    return colour >= 16 && colour < 232 && (luminance + 0.05) / 0.05 >= 3 &&
           1.05 / (luminance + 0.05) >= 3;
}

static void set_pen(struct emulator *screen, int code)
{
    if (code == 0)
        screen->pen = (struct emulator_cell){0};
    else if (code == 1 || code == 2 || code == 7)
        *(code == 1 ? &screen->pen.bold : code == 2 ? &screen->pen.dim : &screen->pen.reverse) = 1;
    else if (code == 4 || code == 24)
        screen->pen.underline = code == 4;
    else if (code == 31 || code == 32 || code == 35 || code == 36) // legible on black and white
        screen->pen.colour = code;
    else
        offend(screen);
}

static void clear(struct emulator *screen, int mode)
{
    int before = screen->y * screen->width + screen->x, all = screen->width * screen->height;
    screen->clears += mode == 2 || (mode == 0 && before == 0);
    if (mode == 0)
        erase(screen, screen->x, screen->y, all - before);
    else
        erase(screen, 0, 0, mode == 1 ? before + 1 : all);
}

static void set_mode(struct emulator *screen, int mode, bool on)
{
    if (mode == 7) {
        screen->wraps = on;
    } else if (mode == 2004) {
        screen->paste = on;
    } else if (mode == 1000) {
        screen->mouse_buttons = on;
    } else if (mode == 1002) {
        screen->mouse_drags = on;
    } else if (mode == 1006) {
        screen->mouse_sgr = on;
    } else if (mode == 1049) {
        screen->alternate = on;
        erase(screen, 0, 0, screen->width * screen->height);
    } else {
        offend(screen);
    }
}

static bool run_move(struct emulator *screen, char final, int count, int second)
{
    int x = screen->x, y = screen->y;
    if (!strchr("ABCDGHd", final))
        return false;
    x = final == 'C' ? x + count : final == 'D' ? x - count : final == 'G' ? count - 1 : x;
    y = final == 'B' ? y + count : final == 'A' ? y - count : strchr("Hd", final) ? count - 1 : y;
    move_to(screen, final == 'H' ? second - 1 : x, y);
    return true;
}

static void run_command(struct emulator *screen, char final, const int *numbers, int given)
{
    int count = numbers[0] ? numbers[0] : 1, rest = screen->width - screen->x;
    if (final == 'm') {
        for (int i = 0; i < given; i += numbers[i] == 38 ? 3 : 1)
            if (numbers[i] == 38 && i + 2 < given && numbers[i + 1] == 5 &&
                is_legible(numbers[i + 2]))
                screen->pen.colour = 30 + numbers[i + 2];
            else
                set_pen(screen, numbers[i]);
    } else if (final == 'n' && count == 6) {
        buf_addf(&screen->replies, "\033[%d;%dR", screen->y + 1, screen->x + 1);
        screen->queries++;
        screen->after_query = true;
    } else if (final == 'J') {
        clear(screen, numbers[0]);
    } else if (final == 'K' && numbers[0] == 1) {
        erase(screen, 0, screen->y, screen->x + 1);
    } else if (final == 'K' || final == 'X') {
        erase(screen, screen->x, screen->y, final == 'K' ? rest : clamp(count, 0, rest));
    } else if (final == '@') {
        struct emulator_cell *here = emulator_at(screen, screen->x, screen->y);
        count = clamp(count, 0, rest);
        memmove(here + count, here, (size_t)(rest - count) * sizeof *here);
        erase(screen, screen->x, screen->y, count);
    } else if (final == 'r') {
        screen->bottom = numbers[1] ? clamp(numbers[1], 1, screen->height) - 1 : screen->height - 1;
        screen->top = clamp(count - 1, 0, screen->bottom);
        move_to(screen, 0, 0);
    } else if (strchr("STLM", final)) {
        scroll(screen, strchr("ST", final) ? screen->top : screen->y,
               strchr("SM", final) ? count : -count);
    } else if (final != 't' && !run_move(screen, final, count, numbers[1])) { // t saves the title
        offend(screen);
    }
}

static void run_sequence(struct emulator *screen, const char *body, char final)
{
    bool private = *body == '?';
    int numbers[MOST_NUMBERS] = {0}, given = 0;
    char *end = NULL;
    for (body += private; given < MOST_NUMBERS; body = end + 1) {
        numbers[given++] = (int)strtol(body, &end, 10);
        if (*end != ';')
            break;
    }
    if (private && (final == 'h' || final == 'l'))
        set_mode(screen, numbers[0], final == 'h');
    else
        run_command(screen, final, numbers, given);
}

static void run_control(struct emulator *screen, char byte)
{
    if (byte == '\n')
        next_row(screen, screen->x, 1);
    else if (byte == '\r' || byte == '\b')
        move_to(screen, byte == '\r' ? 0 : screen->x - 1, screen->y);
    else if (byte == '\t')
        move_to(screen, screen->x / 8 * 8 + 8, screen->y);
    else
        offend(screen);
}

static void keep_cursor(struct emulator *screen, bool save)
{
    if (save) {
        screen->saved_x = screen->x;
        screen->saved_y = screen->y;
        screen->saved_pen = screen->pen;
    } else {
        move_to(screen, screen->saved_x, screen->saved_y);
        screen->pen = screen->saved_pen;
    }
}

static bool is_complete(const struct buf *held)
{
    unsigned char first = (unsigned char)held->data[0];
    if (first != ESC)
        return held->length >= (first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1);
    if (held->length >= 2 && held->data[1] != '[')
        return true;
    return held->length >= 3 && held->data[held->length - 1] >= '@';
}

void emulator_feed(struct emulator *screen, char byte)
{
    screen->after_query = false;
    buf_add_bytes(&screen->held, &byte, 1);
    if (!is_complete(&screen->held))
        return;
    const char *held = screen->held.data;
    if (held[0] == ESC && held[1] == '[')
        run_sequence(screen, held + 2, byte);
    else if (held[0] == ESC && (held[1] == 'M' || held[1] == 'D'))
        next_row(screen, screen->x, held[1] == 'M' ? -1 : 1);
    else if (held[0] == ESC && (held[1] == '7' || held[1] == '8'))
        keep_cursor(screen, held[1] == '7');
    else if ((unsigned char)held[0] < ' ')
        run_control(screen, held[0]);
    else
        print(screen, text_next(&held));
    buf_clear(&screen->held);
}

const char *emulator_text(struct emulator *screen)
{
    buf_clear(&screen->text);
    for (int y = 0; y < screen->height; y++) {
        const struct emulator_cell *row = emulator_at(screen, 0, y);
        int end = screen->width;
        while (end > 0 && row[end - 1].glyph == ' ')
            end--;
        for (int x = 0; x < end; x++) {
            if (row[x].glyph)
                buf_add_char(&screen->text, row[x].glyph);
            if (row[x].mark)
                buf_add_char(&screen->text, row[x].mark);
        }
        buf_add(&screen->text, "\n");
    }
    return buf_text(&screen->text);
}
