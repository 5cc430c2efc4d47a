#include "progress/poll.h"

#include "base/mem.h"
#include "progress/first_answer.h"

#include <stdlib.h>
#include <string.h>

static struct poll_answer *answer_like(struct poll *poll, struct first_answer given)
{
    for (int i = 0; i < poll->answer_count; i++)
        if (strcmp(poll->answers[i].text, given.text) == 0 && poll->answers[i].right == given.right)
            return &poll->answers[i];
    struct poll_answer *answer = MEM_APPEND(poll->answers, poll->answer_count);
    *answer = (struct poll_answer){.text = given.text, .choice = -1, .right = given.right};
    const struct prediction *prediction = poll->step->prediction;
    for (int i = 0; i < prediction->choice_count; i++)
        if (strcmp(prediction->choices[i].text, given.text) == 0)
            answer->choice = i;
    return answer;
}

static int commonest_first(const void *a, const void *b)
{
    const struct poll_answer *first = a, *second = b;
    if (first->count != second->count)
        return second->count - first->count;
    return first->choice != second->choice ? first->choice - second->choice
                                           : strcmp(first->text, second->text);
}

static void count_answers(struct poll *poll, const struct class_list *list)
{
    for (int i = 0; i < list->count; i++) {
        if (!list->members[i].progress)
            continue;
        struct first_answer given =
            first_answer_get(list->members[i].progress, poll->lesson->name, poll->step->name);
        if (!*given.text)
            continue;
        struct poll_answer *answer = answer_like(poll, given);
        answer->tried += given.tried;
        answer->count += !given.tried;
        poll->answered += !given.tried;
        poll->missed += !given.tried && !given.right;
    }
    if (poll->answer_count > 1)
        qsort(poll->answers, (size_t)poll->answer_count, sizeof *poll->answers, commonest_first);
}

static int most_missed_first(const void *a, const void *b)
{
    const struct poll *first = a, *second = b;
    if (first->missed != second->missed)
        return second->missed - first->missed;
    if (first->missed > 0 && first->answered != second->answered)
        return first->answered - second->answered;
    return first->order - second->order;
}

struct polls polls_take(const struct class_list *list, const struct course *course)
{
    struct polls polls = {0};
    for (int i = 0; i < course->count; i++)
        for (int j = 0; j < course->lessons[i]->step_count; j++) {
            const struct lesson *lesson = course->lessons[i];
            struct poll poll = {.lesson = lesson, .step = &lesson->steps[j], .order = polls.count};
            if (poll.step->prediction)
                count_answers(&poll, list);
            if (poll.answers)
                *MEM_APPEND(polls.all, polls.count) = poll;
        }
    if (polls.count > 1)
        qsort(polls.all, (size_t)polls.count, sizeof *polls.all, most_missed_first);
    return polls;
}

void polls_free(struct polls *polls)
{
    for (int i = 0; i < polls->count; i++)
        free(polls->all[i].answers);
    free(polls->all);
    *polls = (struct polls){0};
}
