// One direction of a link: bytes come out in order, at a limited rate and after a delay. Like
// sshd, it takes all that it is offered, so the sender feels no push-back.
#ifndef TESTS_RELAY_H
#define TESTS_RELAY_H

#include <stddef.h>

struct relay_byte {
    double due;
    char value;
};

// Set `rate` and `delay` in a zeroed struct.
struct relay {
    double rate;  // bytes a second, or 0 for no limit
    double delay; // seconds
    double busy_until;
    struct relay_byte *bytes;
    size_t count, taken;
};

void relay_add(struct relay *relay, double now, const char *bytes, size_t length);
double relay_due(const struct relay *relay); // when the next byte arrives; infinity if none will

// Copies up to `most` of the bytes that have arrived, which stay until they are dropped.
size_t relay_peek(const struct relay *relay, double now, char *bytes, size_t most);
void relay_drop(struct relay *relay, size_t count);
void relay_free(struct relay *relay);

#endif
