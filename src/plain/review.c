// Questions in plain mode. While a quiz is open, each line is an answer to it.
#include "plain/plain.h"

#include <stdio.h>
#include <stdlib.h>

static void ask(const struct plain *plain)
{
    char *place = quiz_place(&plain->quiz);
    plain_say(plain, "%s.", place);
    free(place);
    plain_say_bare_page(plain, quiz_page(&plain->quiz), 0);
    plain_say(plain, "Type %s, n to skip it, or close to leave.",
              quiz_choice_count(&plain->quiz) ? "the number of your choice" : "your answer");
}

void plain_open_quiz(struct plain *plain, struct request request)
{
    struct error error;
    if (request.id == ACTION_REVIEW
            ? quiz_open_review(&plain->quiz, plain->progress, plain_whole_course(plain), &error)
            : quiz_open_step(&plain->quiz, &plain->tutor, &error))
        ask(plain);
    else
        plain_say(plain, "%s", error.text);
}

static void leave(struct plain *plain)
{
    char *summary = quiz_summary(&plain->quiz);
    plain_say(plain, "%s", summary);
    free(summary);
    quiz_close(&plain->quiz);
    if (plain->in_menu)
        plain_say_menu(plain);
}

static void go_on(struct plain *plain)
{
    putchar('\n');
    if (quiz_next(&plain->quiz))
        ask(plain);
    else
        leave(plain);
}

void plain_answer_quiz(struct plain *plain, const char *line)
{
    struct request request;
    struct error error;
    enum action_id id = request_parse(line, &request, &error) ? request.id : ACTION_NONE;
    if (id == ACTION_CLOSE) {
        leave(plain);
    } else if (id == ACTION_NEXT) {
        go_on(plain);
    } else if (id == ACTION_REPLAY || id == ACTION_HELP) {
        ask(plain);
    } else if (quiz_answer(&plain->quiz, line, &error)) {
        struct page page = quiz_page(&plain->quiz);
        plain_say_bare_page(plain, page, page.asked);
        go_on(plain);
    } else {
        plain_say(plain, "%s. n skips this question, and close leaves.", error.text);
    }
}
