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
    bool ansi, restarted;
    enum colours most, colours; // that the terminal allows, and that are in use
    const struct palette *palette;
    short pairs[ROLE_COUNT]; // of curses; 0 is the terminal's own colour
    struct trim trim;
    struct grid shown;
};

// What each role has besides its colour, by how many colours are in use.
static const attr_t attributes[ROLE_COUNT][COLOURS_NONE + 1] = {
    [ROLE_STRONG] = {A_BOLD, A_BOLD, A_BOLD},
    [ROLE_EMPHASIS] = {A_UNDERLINE, A_UNDERLINE, A_UNDERLINE},
    [ROLE_BAR] = {A_REVERSE, A_REVERSE, A_REVERSE},
    [ROLE_KEY] = {[COLOURS_NONE] = A_BOLD},
    [ROLE_FRAME] = {A_DIM, A_DIM, A_DIM},
    [ROLE_CHANGED] = {A_REVERSE, A_REVERSE, A_REVERSE},
    [ROLE_GOOD] = {[COLOURS_NONE] = A_BOLD},
    [ROLE_BAD] = {A_BOLD, A_BOLD, A_BOLD},
    // Bold brightens green and cyan on many terminals, and they are then lost on white.
    [ROLE_BODY] = {A_BOLD, A_NORMAL, A_BOLD},
    [ROLE_GHOST] = {[COLOURS_NONE] = A_DIM},
    [ROLE_LENGTH] = {[COLOURS_EIGHT] = A_BOLD},
    [ROLE_GUIDE] = {A_NORMAL, A_DIM, A_DIM},
    [ROLE_SCENERY] = {[COLOURS_NONE] = A_DIM},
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

static enum colours start_colours(void)
{
    const char *refused = getenv("NO_COLOR");
    if ((refused && *refused) || !has_colors() || tigetnum("colors") < 8)
        return COLOURS_NONE;
    // Without default colours, curses would paint the background black.
    if (!*capability("op") || start_color() == ERR || use_default_colors() == ERR)
        return COLOURS_NONE;
    // An entry with more than 256 takes a colour's number for its red, green and blue.
    return tigetnum("colors") == 256 ? COLOURS_MOST : COLOURS_EIGHT;
}

static void use_palette(struct painter *painter, const struct palette *palette,
                        enum colours colours)
{
    painter->palette = palette;
    painter->colours = colours;
    for (enum role role = ROLE_PLAIN; role < ROLE_COUNT; role++) {
        struct colour colour = palette_colour(palette, role);
        bool wide = colours == COLOURS_MOST && colour.hue != HUE_TEXT;
        short number = (short)(wide ? (int)colour.hue : (int)colour.basic);
        painter->pairs[role] = (short)(colours != COLOURS_NONE && number ? role : 0);
        if (painter->pairs[role])
            init_pair(painter->pairs[role], number, -1);
    }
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
    painter->most = start_colours();
    use_palette(painter, NULL, painter->most);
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

enum colours painter_colours(const struct painter *painter)
{
    return painter->most;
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

void painter_set_colours(struct painter *painter, const struct palette *palette,
                         enum colours colours)
{
    colours = colours > painter->most ? colours : painter->most;
    if (palette == painter->palette && colours == painter->colours)
        return;
    use_palette(painter, palette, colours);
    grid_fill(painter->shown, CELL_COVERED,
              ROLE_COUNT); // unlike any cell, so that all are put again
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

    bool blank = text[0] == L' ' && !(attributes[cell->role][painter->colours] & A_REVERSE);
    enum role role = blank ? ROLE_PLAIN : cell->role;
    cchar_t shape;
    setcchar(&shape, text, attributes[role][painter->colours], painter->pairs[role], NULL);
    for (int i = 0; i < (showable ? 1 : width); i++)
        mvadd_wchnstr(y, x + i, &shape, 1);
}

static bool has_wide(const struct cell *row, int width)
{
    for (int x = 0; x < width; x++)
        if (row[x].glyph == CELL_COVERED)
            return true;
    return false;
}

// Only the cells that changed are put, unless a wide character may have been cut in half.
static void put_row(struct painter *painter, struct grid screen, int y)
{
    const struct cell *row = grid_at(screen, 0, y);
    struct cell *shown = grid_at(painter->shown, 0, y);
    if (!row || memcmp(row, shown, (size_t)screen.width * sizeof *row) == 0)
        return;
    if (!has_wide(row, screen.width) && !has_wide(shown, screen.width)) {
        for (int x = 0; x < screen.width; x++)
            if (memcmp(&row[x], &shown[x], sizeof *row) != 0) {
                shown[x] = row[x];
                put_cell(painter, x, y, &row[x], 1);
            }
        return;
    }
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
