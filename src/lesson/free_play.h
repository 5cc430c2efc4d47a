// The step that a file with a model and no steps opens at.
#ifndef LESSON_FREE_PLAY_H
#define LESSON_FREE_PLAY_H

#include "model/model.h"

char *free_play_text(const struct model *model); // as Markdown; the caller frees it

#endif
