// The glossary block, which gives a step's bold terms better meanings than their sentences.
#include "base/mem.h"
#include "lesson/parse.h"
#include "lesson/sentences.h"

#include <strings.h>

static bool is_bold(const struct step_sentences *sentences, const char *term)
{
    for (int i = 0; i < sentences->count; i++)
        for (int j = 0; j < sentences->list[i].bold_count; j++)
            if (strcasecmp(sentences->list[i].bold[j], term) == 0)
                return true;
    return false;
}

void parse_glossary(struct step *step, const struct piece *piece, struct problems *problems)
{
    struct fields fields = fields_read(piece, NULL, problems);
    struct step_sentences sentences = sentences_of(step);
    for (const struct field *field = fields.list; field && field < fields.list + fields.count;
         field++) {
        const struct field *first = fields_find(&fields, field->key);
        if (first != field)
            problems_add(problems, field->line, "'%.40s' was already given on line %d", field->key,
                         first->line);
        else if (!is_bold(&sentences, field->key))
            problems_add(problems, field->line, "this step has no **%.40s** in bold", field->key);
        else
            *MEM_APPEND(step->glosses, step->gloss_count) = (struct gloss){
                mem_string(field->key),
                strcasecmp(field->value, "none") == 0 ? NULL : field_copy(field), field->line};
    }
    sentences_free(&sentences);
    fields_free(&fields);
}
