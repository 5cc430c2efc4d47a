// Reading the top comment and the signature in a teacher's C files.
#ifndef CLASSROOM_OWN_SOURCE_H
#define CLASSROOM_OWN_SOURCE_H

#include "classroom/own/folder.h"

bool own_source_check_name(const char *name, struct error *error); // of an exercise

// Sets the task, the inputs and the declaration. False if there is no function that can be used.
bool own_source_read_solution(struct own_folder *own);

const char *own_source_read_mistake(struct own_folder *own, struct own_file *file); // its advice

#endif
