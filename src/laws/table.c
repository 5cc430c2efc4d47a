#include "laws/table.h"

#include <string.h>

#define LAW_REFERENCE(name, file) .name = law_##name,
const struct laws laws_reference = {LAWS(LAW_REFERENCE)};

struct laws laws_with(const char *name, any_law *law)
{
    struct laws laws = laws_reference;
#define STAND_IN(each, file) \
    laws.each = strcmp(name, #each) ? laws.each : (__typeof__(laws.each))law;
    LAWS(STAND_IN)
    return laws;
}
