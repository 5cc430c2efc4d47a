// A row for each learner of a class.
#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"
#include "cli/class_report.h"
#include "progress/place.h"

#include <stdlib.h>
#include <string.h>

struct learner_row {
    const struct class_member *member;
    struct learner_place place;
    bool started;
    bool estimated;   // the time is that of the file's last save
    int number;       // of the step, from 1; 0 if it is not in the course
    int steps;        // in its lesson
    const char *task; // what is still to do at the step; or ""
    int hints_here, hints, met, shown;
};

static int hints_at(const struct progress *progress, const struct lesson *lesson,
                    const struct step *step)
{
    long hints = strtol(progress_get(progress, lesson->name, step->name, FACT_HINTS), NULL, 10);
    int most = step->challenge ? step->challenge->hint_count : 0;
    return hints < 0 ? 0 : hints < most ? (int)hints : most;
}

static const char *open_task(const struct progress *progress, const struct lesson *lesson,
                             const struct step *step)
{
    if (step->prediction && !*progress_get(progress, lesson->name, step->name, FACT_ANSWER))
        return "prediction";
    if (step->challenge && !*progress_get(progress, lesson->name, step->name, FACT_CHALLENGE))
        return "challenge";
    if (step->exercise && !*progress_get(progress, lesson->name, step->name, FACT_EXERCISE))
        return "exercise";
    return "";
}

static void count_lesson(struct learner_row *row, const struct lesson *lesson)
{
    const struct progress *progress = row->member->progress;
    row->met += progress_tally(progress, lesson).met;
    for (int i = 0; i < lesson->step_count; i++) {
        const struct step *step = &lesson->steps[i];
        const char *challenge = progress_get(progress, lesson->name, step->name, FACT_CHALLENGE);
        row->hints += hints_at(progress, lesson, step);
        row->shown += step->challenge && strcmp(challenge, "shown") == 0;
        if (strcmp(lesson->name, row->place.lesson) != 0 ||
            strcmp(step->name, row->place.step) != 0)
            continue;
        row->number = i + 1;
        row->steps = lesson->step_count;
        row->task = open_task(progress, lesson, step);
        row->hints_here = hints_at(progress, lesson, step);
    }
}

static struct learner_row row_of(const struct class_member *member, const struct course *course)
{
    struct learner_row row = {.member = member, .place = {"", "", 0}, .task = ""};
    if (!member->progress)
        return row;
    row.place = place_get(member->progress);
    row.started = *row.place.lesson || progress_next_lesson(member->progress, "");
    row.estimated = row.place.since == 0;
    row.place.since = row.estimated ? member->saved : row.place.since;
    for (int i = 0; i < course->count; i++)
        count_lesson(&row, course->lessons[i]);
    return row;
}

static long long minutes_since(time_t then)
{
    time_t now = time(NULL);
    return now > then ? (long long)(now - then) / 60 : 0;
}

static void print_csv_row(const struct learner_row *row)
{
    const struct class_member *member = row->member;
    quote_csv_text(stdout, member->name);
    printf(",%s,", member->problem ? "unreadable" : row->started ? "ok" : "no progress");
    if (row->started) {
        char moved[32] = "";
        struct tm utc;
        if (gmtime_r(&row->place.since, &utc))
            strftime(moved, sizeof moved, "%Y-%m-%dT%H:%M:%SZ", &utc);
        quote_csv_text(stdout, row->place.lesson);
        putchar(',');
        if (row->number)
            printf("%d", row->number);
        putchar(',');
        quote_csv_text(stdout, row->place.step);
        printf(",%s,%lld,%s,%s,%d,%d,%d,%d,", moved, minutes_since(row->place.since),
               row->estimated ? "yes" : "no", row->task, row->hints_here, row->hints, row->met,
               row->shown);
    } else {
        fputs(",,,,,,,,,,,", stdout);
    }
    quote_csv_text(stdout, member->path);
    putchar(',');
    quote_csv_text(stdout, member->problem ? member->problem : "");
    putchar('\n');
}

enum { NAME_COLUMN, STEP_COLUMN, TIME_COLUMN, TASK_COLUMN, WORD_COLUMNS };

struct learner_words {
    struct buf cells[WORD_COLUMNS];
};

static void add_duration(struct buf *out, long long minutes)
{
    if (minutes < 120)
        buf_addf(out, "%lld min", minutes);
    else if (minutes < 48LL * 60)
        buf_addf(out, "%lld h", minutes / 60);
    else
        buf_addf(out, "%lld days", minutes / 60 / 24);
}

static struct learner_words words_of(const struct learner_row *row)
{
    struct learner_words words = {0};
    struct buf *step = &words.cells[STEP_COLUMN];
    text_add_safe(&words.cells[NAME_COLUMN], row->member->name);
    if (!row->started)
        return words;
    text_add_safe(step, *row->place.lesson ? row->place.lesson : "-");
    if (row->number)
        buf_addf(step, " %d/%d", row->number, row->steps);
    buf_add(step, " ");
    text_add_safe(step, row->place.step);
    add_duration(&words.cells[TIME_COLUMN], minutes_since(row->place.since));
    buf_add(&words.cells[TIME_COLUMN], row->estimated ? "*" : "");
    buf_add(&words.cells[TASK_COLUMN], *row->task ? row->task : "-");
    if (*row->task && row->hints_here > 0)
        buf_addf(&words.cells[TASK_COLUMN], ", %d hint%s", row->hints_here,
                 row->hints_here > 1 ? "s" : "");
    return words;
}

static void print_cell(const char *text, int width)
{
    printf("%s%*s", text, width + 2 - text_width(text), "");
}

static void print_text_row(const struct learner_row *row, const struct learner_words *words,
                           const int *widths)
{
    for (int i = 0; i < (row->started ? WORD_COLUMNS : 1); i++)
        print_cell(buf_text(&words->cells[i]), widths[i]);
    if (row->started)
        printf("%5d  %3d  %5d", row->hints, row->met, row->shown);
    else
        text_print_safe(stdout, row->member->problem ? row->member->problem : "no progress");
    putchar('\n');
}

static void print_text(const struct learner_row *rows, int count)
{
    static const char *const headings[WORD_COLUMNS] = {"learner", "at step", "for", "to do there"};
    struct learner_words *words = mem_alloc((size_t)count, sizeof *words);
    int widths[WORD_COLUMNS];
    for (int i = 0; i < count; i++)
        words[i] = words_of(&rows[i]);
    for (int column = 0; column < WORD_COLUMNS; column++) {
        widths[column] = text_width(headings[column]);
        for (int i = 0; i < count; i++)
            if (text_width(buf_text(&words[i].cells[column])) > widths[column])
                widths[column] = text_width(buf_text(&words[i].cells[column]));
        print_cell(headings[column], widths[column]);
    }
    puts("hints  met  shown");
    bool estimated = false;
    for (int i = 0; i < count; i++) {
        print_text_row(&rows[i], &words[i], widths);
        estimated |= rows[i].started && rows[i].estimated;
        for (int column = 0; column < WORD_COLUMNS; column++)
            buf_free(&words[i].cells[column]);
    }
    puts("\nThe last three count all lessons: hints taken, challenges met, solutions shown.");
    if (estimated)
        puts("* Since the file was last written, as it does not say when the learner moved.");
    free(words);
}

void class_print_learners(const struct class_list *list, const struct course *course, bool csv)
{
    struct learner_row *rows = mem_alloc((size_t)list->count, sizeof *rows);
    for (int i = 0; i < list->count; i++)
        rows[i] = row_of(&list->members[i], course);
    if (csv)
        puts("learner,status,lesson,number,step,moved,minutes,estimated,to_do,hints_here,hints,"
             "challenges_met,solutions_shown,path,problem");
    else
        print_text(rows, list->count);
    for (int i = 0; csv && i < list->count; i++)
        print_csv_row(&rows[i]);
    free(rows);
}
