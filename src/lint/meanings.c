// Warns of a symbol that has two meanings in one lesson.
#include "lesson/meanings.h"

#include "base/file.h"
#include "base/mem.h"
#include "lint/step.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// A meaning, with the first step that gives it to a symbol.
struct symbol_use {
    char *symbol;
    const char *meaning;
    const struct step *step;
};

struct symbol_uses {
    struct symbol_use *list;
    int count;
};

static void note_use(struct symbol_uses *uses, struct symbol_use use, struct problems *problems)
{
    const struct symbol_use *other = NULL;
    for (int i = uses->count - 1; i >= 0; i--) {
        if (strcmp(uses->list[i].symbol, use.symbol) != 0)
            continue;
        other = &uses->list[i];
        if (strcasecmp(other->meaning, use.meaning) == 0)
            return;
    }
    if (other)
        problems_warn(problems, use.step->line,
                      "%.40s has two meanings: '%.60s' here, and '%.60s' in the step on line %d",
                      use.symbol, use.meaning, other->meaning, other->step->line);
    use.symbol = mem_string(use.symbol);
    *MEM_APPEND(uses->list, uses->count) = use;
}

// A scene's quantity goes by its name, so that two scenes' `spin` count as one meaning.
void lint_meanings(const struct lesson *lesson, struct problems *problems)
{
    struct symbol_uses uses = {0};
    for (int i = 0; i < lesson->step_count; i++) {
        const struct step *step = &lesson->steps[i];
        if (!step->setup.scene || (step->broken & (PART_SETUP | PART_SYMBOLS)))
            continue;
        char **symbols = meanings_symbols(step);
        for (char **symbol = symbols; *symbol; symbol++) {
            struct symbol_meaning found = meanings_find(lesson, step, *symbol);
            const char *meaning = found.quantity ? found.quantity->name : found.about;
            if (meaning)
                note_use(&uses, (struct symbol_use){*symbol, meaning, step}, problems);
        }
        file_list_free(symbols);
    }
    for (int i = 0; i < uses.count; i++)
        free(uses.list[i].symbol);
    free(uses.list);
}
