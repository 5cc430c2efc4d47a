#include "base/mem.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static void *checked(void *block)
{
    if (!block) {
        fputs("mechtutor: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *mem_alloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(block, (count ? count : 1) * size));
}

void *mem_grow(void *array, size_t count, size_t size)
{
    // The capacity is the next power of two, so it need not be stored.
    if ((count & (count - 1)) == 0)
        array = mem_resize(array, count ? 2 * count : 1, size);
    memset((char *)array + count * size, 0, size);
    return array;
}

char *mem_string(const char *text)
{
    return mem_substring(text, strlen(text));
}

char *mem_substring(const char *text, size_t length)
{
    return memcpy(mem_alloc(length + 1, 1), text, length);
}

void mem_give_back(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
