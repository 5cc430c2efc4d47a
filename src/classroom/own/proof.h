// Proving a teacher's exercise, by marking its own files as a student's would be.
#ifndef CLASSROOM_OWN_PROOF_H
#define CLASSROOM_OWN_PROOF_H

#include "classroom/own/folder.h"

// For a sound folder. Adds a problem unless the solution passes, the starter earns nothing, and
// each mistake fails and is recognised, both in a workspace and in grading.
void own_prove(struct own_folder *own);

#endif
