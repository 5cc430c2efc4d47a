// The predictions that a class missed, with the answers that it gave.
#include "base/quote.h"
#include "base/text.h"
#include "cli/class_report.h"
#include "typeset/prose.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SHOWN = 5, LINE_WIDTH = 79 };

// The caller frees both.
static char *without_marks(const char *text)
{
    struct buf words = {0};
    prose_add_linear(&words, (struct prose){.text = text}, false);
    for (char *at = words.data; at && (at = strchr(at, '\n'));)
        *at = ' ';
    return buf_take(&words);
}

static char *answer_words(const struct poll_answer *answer)
{
    return answer->choice >= 0 ? without_marks(answer->text)
                               : buf_format("%s (no longer a choice)", answer->text);
}

static void print_wrapped(const char *label, const char *text)
{
    struct buf safe = {0};
    text_add_safe(&safe, text);
    struct grid grid =
        prose_typeset((struct prose){buf_text(&safe), label, .literal = true}, LINE_WIDTH, true);
    buf_clear(&safe);
    grid_print(grid, &safe);
    fputs(buf_text(&safe), stdout);
    grid_free(&grid);
    buf_free(&safe);
}

static int step_number(const struct poll *poll)
{
    return (int)(poll->step - poll->lesson->steps) + 1;
}

static void print_answer(const struct poll_answer *answer)
{
    char *words = answer_words(answer), tried[16] = "";
    if (answer->tried > 0)
        snprintf(tried, sizeof tried, "+%d", answer->tried);
    char *label =
        buf_format("%4d %-3s %s ", answer->count, tried, answer->right ? "right" : "wrong");
    print_wrapped(label, words);
    free(label);
    free(words);
}

static void print_poll(const struct poll *poll)
{
    char *question = without_marks(poll->step->prediction->question);
    printf("\n%s %d, %s: missed by %d of %d\n", poll->lesson->name, step_number(poll),
           poll->step->name, poll->missed, poll->answered);
    print_wrapped("  ", question);
    for (int i = 0; i < poll->answer_count; i++)
        print_answer(&poll->answers[i]);
    free(question);
}

void class_print_predictions(const struct polls *polls, bool all)
{
    int shown = 0;
    bool tried = false;
    while (shown < polls->count && (all || (shown < MOST_SHOWN && polls->all[shown].missed > 0)))
        shown++;
    puts(shown > 0          ? "First answers to predictions, the most often missed first:"
         : polls->count > 0 ? "No prediction was missed by anyone who had not seen its result."
                            : "No prediction has been answered yet.");
    for (int i = 0; i < shown; i++) {
        print_poll(&polls->all[i]);
        for (int j = 0; j < polls->all[i].answer_count; j++)
            tried |= polls->all[i].answers[j].tried > 0;
    }
    if (tried)
        puts("\n+ Answered after seeing the result, and left out of the other counts.");
    if (shown < polls->count)
        printf("\n--predictions lists all that were answered: %d more.\n", polls->count - shown);
}

static void print_csv_row(const struct poll *poll, const struct poll_answer *answer)
{
    char *question = without_marks(poll->step->prediction->question), *words = answer_words(answer);
    quote_csv_text(stdout, poll->lesson->name);
    printf(",%d,", step_number(poll));
    quote_csv_text(stdout, poll->step->name);
    putchar(',');
    quote_csv_text(stdout, question);
    printf(",%d,%d,", poll->answered, poll->missed);
    quote_csv_text(stdout, words);
    printf(",%s,%d,%d\n", answer->right ? "right" : "wrong", answer->count, answer->tried);
    free(question);
    free(words);
}

void class_print_predictions_csv(const struct polls *polls)
{
    puts("lesson,number,step,question,answered,missed,answer,result,count,after_seeing");
    for (int i = 0; i < polls->count; i++)
        for (int j = 0; j < polls->all[i].answer_count; j++)
            print_csv_row(&polls->all[i], &polls->all[i].answers[j]);
}
