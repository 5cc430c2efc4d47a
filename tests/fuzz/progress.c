// Reads any bytes as a progress file. What is sound must survive being written and read again.
#include "fuzz/fuzz.h"

#include "progress/format.h"

#include <assert.h>
#include <string.h>

static void check_round_trip(struct facts *facts)
{
    struct facts again = {0};
    struct buf text = {0};
    struct error error;
    facts_sort(facts);
    progress_print(facts, &text);
    enum progress_verdict verdict = progress_parse(text.data, text.length, &again, &error);
    assert(verdict == PROGRESS_SOUND);
    facts_sort(&again);
    for (int i = 0; i < facts->count; i++) {
        const struct fact *fact = &facts->all[i];
        struct fact_key key = {fact->lesson, fact->step, fact->name};
        assert(strcmp(facts_get(&again, key), fact->value) == 0);
    }
    facts_free(&again);
    buf_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct facts facts = {0};
    struct error error;
    if (progress_parse((const char *)data, size, &facts, &error) == PROGRESS_SOUND)
        check_round_trip(&facts);
    else
        assert(facts.count == 0);
    facts_free(&facts);
    return 0;
}
