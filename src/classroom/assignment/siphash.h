// SipHash-2-4 (Aumasson and Bernstein, 2012). Without the key, its value for one message tells
// nothing of its value for another.
#ifndef CLASSROOM_ASSIGNMENT_SIPHASH_H
#define CLASSROOM_ASSIGNMENT_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

struct siphash_key {
    unsigned char bytes[16];
};

uint64_t siphash(const struct siphash_key *key, const void *message, size_t length);

#endif
