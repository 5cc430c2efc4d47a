// The parts of a path, and where the program's own files and the learner's are. The caller frees
// each result that is not const.
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <stdbool.h>

const char *paths_name(const char *path); // what follows its last slash; all of it, if it has none
char *paths_folder(const char *path);     // the rest, which ends in a slash or is empty

// A path under the folder that holds lessons/ and data/. That folder is $MECHTUTOR_DATA, the
// source tree of a program that is not installed, ../share/mechtutor, or where it was installed.
char *paths_data(const char *relative);

// A path under $XDG_STATE_HOME/mechtutor or ~/.local/state/mechtutor; NULL if there is no home.
char *paths_state(const char *relative);
bool paths_is_state(const char *path); // that folder, or under it

#endif
