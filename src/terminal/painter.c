#include "terminal/painter.h"

#include "base/mem.h"
#include "base/text.h"
#include "terminal/trim.h"

#define NCURSES_WIDECHAR 1
#if defined HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

struct painter {
    SCREEN *screen;
    FILE *scratch;
    bool ansi, coloured, restarted;
    struct trim trim;
    struct grid shown;
};

// Blue is lost on black and yellow on white; so are green and cyan on white once bold brightens
// them. A colour's pair has its number, and 0 is the terminal's own colour.
static const struct look {
    attr_t with_colour;
    short colour;
    attr_t without_colour;
} looks[ROLE_COUNT] = {
    [ROLE_STRONG] = {A_BOLD, 0, A_BOLD},
    [ROLE_BAR] = {A_REVERSE, 0, A_REVERSE},
    [ROLE_KEY] = {A_NORMAL, COLOR_CYAN, A_BOLD},
    [ROLE_FRAME] = {A_DIM, 0, A_DIM},
    [ROLE_CHANGED] = {A_REVERSE, COLOR_MAGENTA, A_REVERSE},
    [ROLE_GOOD] = {A_NORMAL, COLOR_GREEN, A_BOLD},
    [ROLE_BAD] = {A_BOLD, COLOR_RED, A_BOLD},
    [ROLE_BODY] = {A_BOLD, 0, A_BOLD},
    [ROLE_GHOST] = {A_DIM, 0, A_DIM},
    [ROLE_TARGET] = {A_NORMAL, COLOR_GREEN, A_NORMAL},
    [ROLE_FORCE] = {A_NORMAL, COLOR_RED, A_NORMAL},
    [ROLE_GUIDE] = {A_NORMAL, COLOR_MAGENTA, A_NORMAL},
    [ROLE_WATER] = {A_NORMAL, COLOR_CYAN, A_NORMAL},
};

static FILE *open_scratch(void)
{
#ifdef MFD_CLOEXEC // in memory, so that a full disk does not stop the tutor
    int memory = memfd_create("screen", MFD_CLOEXEC);
    if (memory >= 0)
        return fdopen(memory, "w+");
#endif
    FILE *file = tmpfile();
    if (file)
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return file;
}

// Takes what curses has written since the last call. The caller frees it.
static char *take_scratch(const struct painter *painter)
{
    fflush(painter->scratch);
    int file = fileno(painter->scratch);
    off_t end = lseek(file, 0, SEEK_CUR);
    size_t length = end > 0 ? (size_t)end : 0;
    char *bytes = mem_alloc(length + 1, 1);
    ssize_t got = pread(file, bytes, length, 0);
    lseek(file, 0, SEEK_SET);
    size_t kept = 0;
    for (ssize_t i = 0; i < got; i++)
        if (bytes[i] != '\0') // padding
            bytes[kept++] = bytes[i];
    bytes[kept] = '\0';
    return bytes;
}

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text ? text : "";
}

// Leaves out delays, which are written $<5>.
static void add_capability(struct buf *out, const char *name)
{
    for (const char *text = capability(name); *text; text++)
        if (text_starts_with(text, "$<") && strchr(text, '>'))
            text = strchr(text, '>');
        else
            buf_add_bytes(out, text, 1);
}

static void add_plain_pen(const struct painter *painter, struct buf *out)
{
    if (painter->ansi)
        buf_add(out, "\033[m");
    else
        add_capability(out, "sgr0");
}

static bool start_colours(void)
{
    const char *refused = getenv("NO_COLOR");
    if ((refused && *refused) || !has_colors() || tigetnum("colors") < 8)
        return false;
    // Without default colours, curses would paint the background black.
    if (!*capability("op") || start_color() == ERR || use_default_colors() == ERR)
        return false;
    for (int role = 0; role < ROLE_COUNT; role++)
        if (looks[role].colour)
            init_pair(looks[role].colour, looks[role].colour, -1);
    return true;
}

// newterm would say so too, but it leaks when it fails.
static bool is_known(const char *name)
{
    int found = 0;
    return setupterm(name, STDOUT_FILENO, &found) == OK && del_curterm(cur_term) == OK;
}

struct painter *painter_open(const char *name, bool *known)
{
    *known = is_known(name);
    if (!*known)
        return NULL;
    struct painter *painter = mem_alloc(1, sizeof *painter);
    painter->scratch = open_scratch();
    if (painter->scratch)
        painter->screen = newterm(name, painter->scratch, painter->scratch);
    if (!painter->screen || !*capability("cup") || !*capability("clear")) {
        painter_close(painter);
        return NULL;
    }
    painter->ansi = text_starts_with(capability("cup"), "\033[");
    painter->coloured = start_colours();
    typeahead(-1);
    idcok(stdscr, FALSE); // shifting a row sideways makes the panes beside it flicker
    refresh();
    free(take_scratch(painter));
    return painter;
}

void painter_close(struct painter *painter)
{
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->scratch)
        fclose(painter->scratch);
    grid_free(&painter->shown);
    free(painter);
}

bool painter_is_ansi(const struct painter *painter)
{
    return painter->ansi;
}

void painter_add_enter(const struct painter *painter, struct buf *out)
{
    add_capability(out, "smcup");
    add_plain_pen(painter, out);
}

void painter_add_leave(const struct painter *painter, struct buf *out)
{
    add_plain_pen(painter, out);
    add_capability(out, "clear"); // for terminals with no second screen
    add_capability(out, "rmcup");
}

void painter_restart(struct painter *painter, int width, int height)
{
    resize_term(height, width);
    erase();
    clearok(curscr, TRUE);
    grid_free(&painter->shown);
    painter->shown = grid_new(width, height);
    painter->restarted = true;
}

static wchar_t nearest_ascii(uint32_t glyph)
{
    struct buf text = {0}, ascii = {0};
    buf_add_char(&text, glyph);
    text_add_ascii(&ascii, buf_text(&text));
    wchar_t nearest = ascii.length == 1 ? (wchar_t)(unsigned char)ascii.data[0] : L'?';
    buf_free(&text);
    buf_free(&ascii);
    return nearest;
}

static void put_cell(const struct painter *painter, int x, int y, const struct cell *cell,
                     int width)
{
    wchar_t text[CELL_MARKS + 2] = {cell->glyph == CELL_COVERED ? L' ' : (wchar_t)cell->glyph};
    bool showable = wcwidth(text[0]) == width;
    if (!showable)
        text[0] = nearest_ascii(cell->glyph);
    for (int i = 0, length = 1; i < CELL_MARKS && cell->marks[i]; i++)
        if (wcwidth((wchar_t)cell->marks[i]) == 0)
            text[length++] = (wchar_t)cell->marks[i];

    struct look look = looks[cell->role];
    if (text[0] == L' ' && !(look.with_colour & A_REVERSE))
        look = looks[ROLE_PLAIN];
    cchar_t shape;
    setcchar(&shape, text, painter->coloured ? look.with_colour : look.without_colour,
             (short)(painter->coloured ? look.colour : 0), NULL);
    for (int i = 0; i < (showable ? 1 : width); i++)
        mvadd_wchnstr(y, x + i, &shape, 1);
}

static void put_row(struct painter *painter, struct grid screen, int y)
{
    const struct cell *row = grid_at(screen, 0, y);
    struct cell *shown = grid_at(painter->shown, 0, y);
    if (!row || memcmp(row, shown, (size_t)screen.width * sizeof *row) == 0)
        return;
    memcpy(shown, row, (size_t)screen.width * sizeof *row);
    move(y, 0);
    clrtoeol();
    for (int x = 0, width = 1; x < screen.width; x += width) {
        bool wide = x + 1 < screen.width && row[x + 1].glyph == CELL_COVERED &&
                    text_char_width(row[x].glyph) == 2;
        width = wide ? 2 : 1;
        put_cell(painter, x, y, &row[x], width);
    }
}

void painter_add_frame(struct painter *painter, struct grid screen, int x, int y, struct buf *out)
{
    screen = grid_view(screen, 0, 0, painter->shown.width, painter->shown.height);
    for (int row = 0; row < screen.height; row++)
        put_row(painter, screen, row);
    if (move(y, x) == ERR)
        move(0, 0);
    refresh();

    if (painter->restarted) {
        add_plain_pen(painter, out);
        painter->trim = (struct trim){.cursor.width = painter->shown.width};
        painter->restarted = false;
    }
    char *bytes = take_scratch(painter);
    if (painter->ansi)
        trim_add(&painter->trim, bytes, out);
    else
        buf_add(out, bytes);
    free(bytes);
}
