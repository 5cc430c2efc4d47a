#include "classroom/assignment/siphash.h"

static uint64_t little_endian(const unsigned char *bytes, size_t count)
{
    uint64_t word = 0;
    while (count-- > 0)
        word = word << 8 | bytes[count];
    return word;
}

static uint64_t rotate(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static void mix(uint64_t *v, int rounds)
{
    while (rounds-- > 0) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = rotate(v[1], 13) ^ v[0];
        v[3] = rotate(v[3], 16) ^ v[2];
        v[0] = rotate(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = rotate(v[1], 17) ^ v[2];
        v[3] = rotate(v[3], 21) ^ v[0];
        v[2] = rotate(v[2], 32);
    }
}

static void absorb(uint64_t *v, uint64_t word)
{
    v[3] ^= word;
    mix(v, 2);
    v[0] ^= word;
}

uint64_t siphash(const struct siphash_key *key, const void *message, size_t length)
{
    uint64_t k0 = little_endian(key->bytes, 8), k1 = little_endian(key->bytes + 8, 8);
    uint64_t v[] = {k0 ^ 0x736F6D6570736575ULL, k1 ^ 0x646F72616E646F6DULL,
                    k0 ^ 0x6C7967656E657261ULL, k1 ^ 0x7465646279746573ULL};
    const unsigned char *bytes = message;
    for (size_t i = 0; i < length / 8; i++, bytes += 8)
        absorb(v, little_endian(bytes, 8));
    absorb(v, (uint64_t)length << 56 | little_endian(bytes, length % 8));
    v[2] ^= 0xFF;
    mix(v, 4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}
