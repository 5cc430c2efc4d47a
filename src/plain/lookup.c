// The search, the glossary and a step's symbols in plain mode.
#include "plain/plain.h"

#include <stdlib.h>

enum { MOST_RESULTS = 10 }; // of a search; more would be long to listen to

const struct course *plain_whole_course(struct plain *plain)
{
    lookup_entries_free(&plain->found);
    course_free(&plain->whole_course);
    course_load_with(&plain->whole_course, plain->tutor.lesson);
    return &plain->whole_course;
}

static void say_found(const struct plain *plain, int count)
{
    struct page page = {.news = NONE};
    for (int i = 0; i < count; i++) {
        char *label = buf_format("%d. ", i + 1);
        lookup_add_entry(&page, &plain->found.list[i], label);
        free(label);
    }
    plain_say_bare_page(plain, page, 0);
    if (count < plain->found.count)
        plain_say(plain, "Those are the best of %d steps; more words would narrow it.",
                  plain->found.count);
    plain_say(plain, "Type a number to go to its step, or any command to stay.");
}

void plain_look_up(struct plain *plain, struct request request)
{
    bool glossary = request.id == ACTION_GLOSSARY;
    if (!glossary && !*request.operand) {
        plain_say(plain, "Type the words after it, as in: search critical damping");
        return;
    }
    struct lookup lookup;
    lookup_open(&lookup, plain_whole_course(plain), plain->progress);
    plain->found = (glossary ? lookup_terms : lookup_search)(&lookup, request.operand);
    lookup_close(&lookup);
    int count = plain->found.count;
    if (count == 0)
        plain_say(plain, "No %s has all of those words.", glossary ? "term" : "step");
    else
        say_found(plain, glossary || count < MOST_RESULTS ? count : MOST_RESULTS);
}

bool plain_choose_found(struct plain *plain, const char *line)
{
    long number = 0;
    struct error error;
    if (plain->found.count == 0 || *line < '0' || *line > '9') {
        lookup_entries_free(&plain->found);
        return false;
    }
    exercise_view_close(&plain->exercise);
    if (number_parse_whole(line, "the result", 1, plain->found.count, &number, &error) &&
        lookup_go(&plain->tutor, plain->progress, &plain->found.list[number - 1], &error)) {
        lookup_entries_free(&plain->found);
        plain_say_step(plain);
    } else {
        plain_say(plain, "%s.", error.text);
    }
    return true;
}

void plain_list_symbols(struct plain *plain, struct request request)
{
    (void)request;
    double time = plain_moment(plain);
    if (step_has_scene(plain->tutor.step))
        plain_say(plain, "Symbols at t = %s s:", number_short(time).text);
    plain_say_bare_page(plain, lookup_symbols(&plain->tutor, time, plain_unicode(plain), false), 0);
}
