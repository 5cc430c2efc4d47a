#include "terminal/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

// The size is whatever the client claims, and memory grows with it.
enum { MOST_COLUMNS = 1000, MOST_ROWS = 500 };

bool tty_take(const struct termios *original)
{
    struct termios modes = *original;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXANY);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
    // Otherwise Ctrl-C would throw away half a frame, or a query whose reply is then waited for.
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

void tty_undo_ctrl_s(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void tty_size(int *width, int *height)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *width = size.ws_col == 0 ? 80 : size.ws_col > MOST_COLUMNS ? MOST_COLUMNS : size.ws_col;
    *height = size.ws_row == 0 ? 24 : size.ws_row > MOST_ROWS ? MOST_ROWS : size.ws_row;
}

// The shell shares these descriptors, so they are non-blocking for one call only.
static int begin_call(int descriptor)
{
    int flags = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
    return flags;
}

static ssize_t end_call(int descriptor, int flags, ssize_t moved)
{
    bool later = moved < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(descriptor, F_SETFL, flags);
    return later ? 0 : moved;
}

ssize_t tty_write(const char *bytes, size_t length)
{
    int flags = begin_call(STDOUT_FILENO);
    return end_call(STDOUT_FILENO, flags, write(STDOUT_FILENO, bytes, length));
}

ssize_t tty_read(unsigned char *bytes, size_t length)
{
    int flags = begin_call(STDIN_FILENO);
    ssize_t got = read(STDIN_FILENO, bytes, length);
    ssize_t moved = end_call(STDIN_FILENO, flags, got);
    return got == 0 ? -1 : moved;
}

bool tty_write_all(const char *bytes, size_t length, double seconds)
{
    while (length > 0) {
        ssize_t written = tty_write(bytes, length);
        if (written < 0 || (written == 0 && tty_wait(TTY_WRITABLE, -1, seconds) != TTY_WRITABLE))
            return false;
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

int tty_wait(int wanted, int other, double seconds)
{
    struct pollfd polled[] = {
        {.fd = STDIN_FILENO, .events = wanted & TTY_READABLE ? POLLIN : 0},
        {.fd = STDOUT_FILENO, .events = wanted & TTY_WRITABLE ? POLLOUT : 0},
        {.fd = other, .events = POLLIN},
    };
    // Rounded up: waking early would mean a spin until the time is up.
    int milliseconds = seconds < 0 ? -1 : seconds > 1e6 ? 1000000000 : (int)(seconds * 1e3 + 0.999);
    if (poll(polled, 3, milliseconds) <= 0)
        return 0;
    return (polled[0].revents & POLLIN ? TTY_READABLE : 0) |
           (polled[1].revents & POLLOUT ? TTY_WRITABLE : 0) |
           ((polled[0].revents | polled[1].revents) & (POLLHUP | POLLERR | POLLNVAL) ? TTY_GONE
                                                                                     : 0);
}
