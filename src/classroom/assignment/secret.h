// The secret from which an assignment's hidden values follow: a file of 32 hexadecimal digits.
#ifndef CLASSROOM_ASSIGNMENT_SECRET_H
#define CLASSROOM_ASSIGNMENT_SECRET_H

#include "base/error.h"
#include "classroom/assignment/siphash.h"

// Fails if the file is missing or damaged, since any other secret would give other values.
bool secret_read(const char *path, struct siphash_key *secret, struct error *error);

// Makes a new one, which only its owner can read. It never replaces a file.
bool secret_create(const char *path, struct error *error);

// Replaces each line of the text that has eight or more of the secret's digits in a row.
void secret_withhold(const struct siphash_key *secret, char *text, size_t size);

#endif
