// Allocation that cannot fail: with no memory left the program says so and exits.
#ifndef BASE_MEM_H
#define BASE_MEM_H

#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Grows `array` by one zeroed element, counts it, and yields a pointer to it.
#define MEM_APPEND(array, count) \
    ((array) = mem_grow((array), (size_t)(count), sizeof(__typeof__(*(array)))), \
     &(array)[(count)++])

void *mem_alloc(size_t count, size_t size); // zeroed
void *mem_resize(void *block, size_t count, size_t size);
void *mem_grow(void *array, size_t count, size_t size);
char *mem_string(const char *text);
char *mem_substring(const char *text, size_t length);

void mem_give_back(void); // returns freed pages to the system, which a class shares

#endif
