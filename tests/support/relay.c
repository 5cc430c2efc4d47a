#include "support/relay.h"

#include "base/mem.h"

#include <math.h>
#include <stdlib.h>

void relay_add(struct relay *relay, double now, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        relay->busy_until = fmax(relay->busy_until, now) + (relay->rate > 0 ? 1 / relay->rate : 0);
        *MEM_APPEND(relay->bytes, relay->count) =
            (struct relay_byte){relay->busy_until + relay->delay, bytes[i]};
    }
}

double relay_due(const struct relay *relay)
{
    return relay->taken < relay->count ? relay->bytes[relay->taken].due : INFINITY;
}

size_t relay_peek(const struct relay *relay, double now, char *bytes, size_t most)
{
    size_t count = 0;
    for (size_t i = relay->taken; i < relay->count && count < most && relay->bytes[i].due <= now;
         i++)
        bytes[count++] = relay->bytes[i].value;
    return count;
}

void relay_drop(struct relay *relay, size_t count)
{
    relay->taken += count;
    if (relay->taken == relay->count)
        relay_free(relay);
}

void relay_free(struct relay *relay)
{
    free(relay->bytes);
    relay->bytes = NULL;
    relay->count = relay->taken = 0;
}
