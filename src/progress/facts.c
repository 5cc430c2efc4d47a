#include "progress/facts.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

static struct fact_key key_of(const struct fact *fact)
{
    return (struct fact_key){fact->lesson, fact->step, fact->name};
}

static int compare(struct fact_key key, const struct fact *fact)
{
    int order = strcmp(key.lesson, fact->lesson);
    order = order ? order : strcmp(key.step, fact->step);
    return order ? order : strcmp(key.name, fact->name);
}

static void free_fact(struct fact *fact)
{
    free(fact->lesson);
    free(fact->step);
    free(fact->name);
    free(fact->value);
}

void facts_free(struct facts *facts)
{
    for (int i = 0; i < facts->count; i++)
        free_fact(&facts->all[i]);
    free(facts->all);
    *facts = (struct facts){0};
}

void facts_append(struct facts *facts, struct fact_key key, const char *value)
{
    struct fact fact = {mem_string(key.lesson), mem_string(key.step), mem_string(key.name),
                        mem_string(value), facts->count};
    *MEM_APPEND(facts->all, facts->count) = fact;
}

static int by_key_then_order(const void *a, const void *b)
{
    const struct fact *first = a, *second = b;
    int order = compare(key_of(first), second);
    return order ? order : first->order - second->order;
}

void facts_sort(struct facts *facts)
{
    if (facts->count > 1)
        qsort(facts->all, (size_t)facts->count, sizeof *facts->all, by_key_then_order);
    int kept = 0;
    for (int i = 0; i < facts->count; i++) {
        struct fact fact = facts->all[i];
        fact.order = -1;
        if (i + 1 < facts->count && compare(key_of(&fact), &facts->all[i + 1]) == 0)
            free_fact(&fact);
        else
            facts->all[kept++] = fact;
    }
    facts->count = kept;
}

static int by_key(const void *key, const void *fact)
{
    return compare(*(const struct fact_key *)key, fact);
}

static const struct fact *find(const struct facts *facts, struct fact_key key)
{
    if (facts->count == 0)
        return NULL;
    return bsearch(&key, facts->all, (size_t)facts->count, sizeof *facts->all, by_key);
}

const char *facts_get(const struct facts *facts, struct fact_key key)
{
    const struct fact *fact = find(facts, key);
    return fact ? fact->value : "";
}

void facts_put(struct facts *facts, struct fact_key key, const char *value)
{
    facts_append(facts, key, value);
    facts_sort(facts);
}

void facts_merge(struct facts *facts, const struct facts *newer)
{
    for (int i = 0; i < newer->count; i++)
        facts_append(facts, key_of(&newer->all[i]), newer->all[i].value);
    facts_sort(facts);
}

void facts_forget_lesson(struct facts *facts, const char *lesson)
{
    int kept = 0;
    for (int i = 0; i < facts->count; i++)
        if (strcmp(facts->all[i].lesson, lesson) == 0)
            free_fact(&facts->all[i]);
        else
            facts->all[kept++] = facts->all[i];
    facts->count = kept;
}
