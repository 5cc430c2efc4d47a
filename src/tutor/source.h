// The C behind an equation, cut from the very files that were compiled.
#ifndef TUTOR_SOURCE_H
#define TUTOR_SOURCE_H

// The function law_NAME with the comment above it; NULL if there is none. The caller frees it.
char *source_of_law(const char *name);

#endif
