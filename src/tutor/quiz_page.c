// A quiz in words.
#include "base/mem.h"
#include "tutor/quiz.h"
#include "tutor/words.h"

#include <stdlib.h>
#include <string.h>

char *quiz_amount(const struct question *question, struct number_text number)
{
    bool spaced = *question->unit && strcmp(question->unit, "%") != 0;
    return buf_format("%s%s%s", number.text, spaced ? " " : "", question->unit);
}

char *quiz_place(const struct quiz *quiz)
{
    return buf_format("%s %d of %d", quiz->is_review ? "Review" : "Question", quiz->index + 1,
                      quiz->count);
}

char *quiz_summary(const struct quiz *quiz)
{
    struct buf text = {0};
    if (quiz->answered > 0)
        buf_addf(&text, "%d of %d right. ", quiz->right, quiz->answered);
    if (quiz->answered < quiz->count)
        buf_addf(&text, "%d left for later. ", quiz->count - quiz->answered);
    buf_add(&text, quiz->right < quiz->answered ? "M asks again what you missed."
                   : quiz->answered == quiz->count
                       ? (quiz->is_review ? "Nothing is left to review." : "n goes on.")
                   : quiz->is_review ? "M comes back to the review."
                                     : "T comes back to the questions.");
    return buf_take(&text);
}

static void add_choices(struct page *page, const struct choice *choices, int count)
{
    for (int i = 0; i < count; i++)
        page_add_labelled(page, (char[]){' ', (char)('1' + i), ' ', ' ', '\0'}, ROLE_KEY,
                          choices[i].text);
}

char *quiz_request(const struct question *question)
{
    char *within = question->relative
                       ? buf_format("%s%%", number_short(100 * question->within).text)
                       : quiz_amount(question, number_short(question->within));
    char *text = buf_format("Answer with a number%s%s, to within %s.",
                            *question->unit ? " in " : "", question->unit, within);
    free(within);
    return text;
}

static struct passage *add_request(struct page *page, const struct question *question)
{
    char *text = quiz_request(question);
    struct passage *passage = page_add(page, NULL, "%s", text);
    free(text);
    return passage;
}

static void add_key(struct page *page, const struct quiz *quiz)
{
    const struct question *question = quiz->items[quiz->index].question;
    char *text = question && question->answer
                     ? quiz_amount(question, number_short(quiz->key.number))
                     : mem_string(quiz_choices(quiz)[quiz->key.choice].text);
    page_add_labelled(page, quiz->was_right ? "Worked out: " : "In fact: ", ROLE_GOOD, text);
    free(text);
}

// A prediction was written to be read beside its step, so away from there it gets the step's text.
static void add_context(struct page *page, struct asked asked)
{
    struct passage *place =
        page_add(page, NULL, "%s, step %d: %s", asked.lesson->title,
                 (int)(asked.step - asked.lesson->steps) + 1, asked.step->title);
    place->literal = true;
    place->role = ROLE_STRONG;
    if (!asked.question)
        page_add_markdown(page, &asked.step->text);
    for (int i = 0; i < page->count; i++)
        page->passages[i].as_written = true;
}

static void add_prediction(struct page *page, const struct step *step)
{
    struct setting change = step->prediction->change;
    const struct param *param = &step->setup.scene->params[change.param];
    struct buf text = {0};
    words_add_setting(&text, param, step->setup.params[change.param]);
    buf_add(&text, "` becomes `");
    words_add_setting(&text, param, change.value);
    page->news = page->count;
    page_add(page, NULL, "**Predict** (`%s`). %s", text.data, step->prediction->question);
    buf_free(&text);
}

static void add_verdict(struct page *page, const struct quiz *quiz)
{
    struct asked asked = quiz->items[quiz->index];
    const char *explanation =
        asked.question ? asked.question->explanation : asked.step->prediction->explanation;
    page->asked = page->count;
    page_add_labelled(page, quiz->was_right ? "Right: " : "You said: ",
                      quiz->was_right ? ROLE_GOOD : ROLE_STRONG, quiz->said);
    page->passages[page->asked].follows = false;
    if (!quiz->was_right || quiz->key.choice == NONE)
        add_key(page, quiz);
    if (quiz->reply)
        page_add(page, NULL, "%s", quiz->reply);
    if (explanation)
        page_add(page, NULL, "%s", explanation);
}

struct page quiz_page(const struct quiz *quiz)
{
    struct asked asked = quiz->items[quiz->index];
    struct page page = {.news = NONE};
    if (quiz->is_review)
        add_context(&page, asked);
    if (asked.question)
        page_add(&page, NULL, "%s", asked.question->text);
    else
        add_prediction(&page, asked.step);
    if (quiz->said)
        add_verdict(&page, quiz);
    else if (asked.question && asked.question->answer)
        add_request(&page, asked.question);
    else
        add_choices(&page, quiz_choices(quiz), quiz_choice_count(quiz));
    return page;
}

void quiz_add_printed(struct page *page, const struct step *step)
{
    for (int i = 0; i < step->question_count; i++) {
        const struct question *question = &step->questions[i];
        page_add(page, NULL, "**Question %d.** %s", i + 1, question->text);
        add_choices(page, question->choices, question->choice_count);
        if (question->answer)
            add_request(page, question)->follows = true;
    }
}

const char *quiz_task_standing(const struct tutor *tutor, const struct step *step)
{
    static const char *const predictions[] = {[ANSWER_OPEN] = "prediction",
                                              [ANSWER_RIGHT] = "prediction, right",
                                              [ANSWER_MISSED] = "prediction, missed",
                                              [ANSWER_RIGHT_LATER] = "right on review"};
    if (step->challenge)
        return strcmp(
                   progress_get(tutor->progress, tutor->lesson->name, step->name, FACT_CHALLENGE),
                   "met")
                   ? "challenge"
                   : "challenge, met";
    struct asked asked = {tutor->lesson, step, NULL};
    return step->prediction ? predictions[answers_record(tutor->progress, asked)] : "";
}

char *quiz_standing(const struct tutor *tutor, const struct step *step)
{
    struct answer_counts counts = answers_to_questions(tutor->progress, tutor->lesson, step);
    int count = step->question_count, open = counts.of[ANSWER_OPEN];
    if (count == 0)
        return mem_string("");
    if (counts.of[ANSWER_MISSED] > 0)
        return buf_format("%d of %d missed", counts.of[ANSWER_MISSED], count);
    if (open == count)
        return buf_format("%d question%s", count, count == 1 ? "" : "s");
    return buf_format("%d of %d right", count - open, count);
}
