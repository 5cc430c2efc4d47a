#include "laws/table.h"

#define LAW_REFERENCE(name, file) .name = law_##name,
const struct laws laws_reference = {LAWS(LAW_REFERENCE)};
