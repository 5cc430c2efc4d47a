#include "lesson/lesson.h"

#include "base/file.h"
#include "base/nearest.h"
#include "base/number.h"
#include "lesson/fit.h"
#include "lesson/names.h"
#include "lesson/parse.h"
#include "lesson/question.h"
#include "lesson/why.h"
#include "model/model.h"
#include "scenes/none.h"
#include "sim/measured.h"

#include <stdlib.h>
#include <strings.h>

struct lesson *lesson_read(const char *path, enum lesson_depth depth, struct problems *problems)
{
    struct buf bytes = {0};
    struct error error;
    struct problems ignored = {0};
    bool ok = file_read(path, LESSON_MAX_BYTES, &bytes, &error);
    if (!ok) {
        problems_add(problems, 1, "%s", error.text);
        buf_clear(&bytes);
    }
    struct lesson *lesson =
        lesson_parse(buf_text(&bytes), bytes.length, path, depth, ok ? problems : &ignored);
    problems_free(&ignored);
    buf_free(&bytes);
    return lesson;
}

struct lesson *lesson_load(const char *path, struct error *error)
{
    return lesson_load_to(path, LESSON_WHOLE, error);
}

struct lesson *lesson_load_to(const char *path, enum lesson_depth depth, struct error *error)
{
    struct problems problems = {0};
    struct lesson *lesson = lesson_read(path, depth, &problems);
    if (!problems_none(&problems, path, error)) {
        lesson_free(lesson);
        lesson = NULL;
    }
    problems_free(&problems);
    return lesson;
}

struct lesson *lesson_load_again(const struct lesson *lesson, struct error *error)
{
    struct lesson *fresh = lesson_load(lesson->path, error);
    if (!fresh || !lesson->fit || fit_add_step(fresh, lesson->fit, error))
        return fresh;
    lesson_free(fresh);
    return NULL;
}

void choices_free(struct choice *choices, int count)
{
    for (int i = 0; i < count; i++) {
        free(choices[i].text);
        free(choices[i].reply);
        formula_free(choices[i].when);
    }
    free(choices);
}

bool step_has_scene(const struct step *step)
{
    return step->setup.scene != &scene_none;
}

static void free_prediction(struct prediction *prediction)
{
    choices_free(prediction->choices, prediction->choice_count);
    free(prediction->question);
    free(prediction->explanation);
    free(prediction);
}

static void free_challenge(struct challenge *challenge)
{
    for (int i = 0; i < challenge->goal_count; i++) {
        free(challenge->goals[i].label);
        formula_free(challenge->goals[i].condition);
    }
    for (int i = 0; i < challenge->hint_count; i++)
        free(challenge->hints[i]);
    free(challenge->goals);
    free(challenge->hints);
    free(challenge->solution.settings);
    free(challenge->mystery.settings);
    free(challenge->task);
    free(challenge->explanation);
    free(challenge);
}

static void free_lists(struct step *step)
{
    markdown_free(&step->text);
    for (int i = 0; i < step->symbol_count; i++) {
        free(step->symbols[i].tex);
        free(step->symbols[i].meaning);
        free(step->symbols[i].unit);
        free(step->symbols[i].about);
        formula_free(step->symbols[i].value);
    }
    for (int i = 0; i < step->claim_count; i++) {
        free(step->claims[i].figure);
        free(step->claims[i].params);
        formula_free(step->claims[i].formula);
    }
    free(step->equations);
    free(step->symbols);
    free(step->claims);
    free(step->graphs);
}

static void free_review(struct step *step)
{
    for (int i = 0; i < step->question_count; i++)
        question_free(&step->questions[i]);
    for (int i = 0; i < step->gloss_count; i++) {
        free(step->glosses[i].term);
        free(step->glosses[i].meaning);
    }
    free(step->questions);
    free(step->glosses);
}

static void free_step(struct step *step)
{
    free_review(step);
    free_lists(step);
    if (step->why)
        why_free(step->why);
    free(step->why);
    if (step->prediction)
        free_prediction(step->prediction);
    if (step->challenge)
        free_challenge(step->challenge);
    free(step->name);
    free(step->title);
    free(step->law);
    free(step->exercise);
}

void lesson_free(struct lesson *lesson)
{
    if (!lesson)
        return;
    for (int i = 0; i < lesson->step_count; i++)
        free_step(&lesson->steps[i]);
    for (int i = 0; i < lesson->measured_count; i++)
        measured_free(lesson->measured[i]);
    fit_request_free(lesson->fit);
    free(lesson->measured);
    free(lesson->steps);
    for (int i = 0; i < lesson->model_count; i++)
        model_free(lesson->models[i]);
    free((void *)lesson->models);
    free(lesson->name);
    free(lesson->title);
    free(lesson->section);
    free(lesson->path);
    markdown_free(&lesson->summary);
    free(lesson);
}

int lesson_find_step(const struct lesson *lesson, const char *name, struct error *error)
{
    for (int i = 0; i < lesson->step_count; i++)
        if (strcasecmp(lesson->steps[i].name, name) == 0)
            return i;
    if (*name && names_is_number(name + (*name == '-'))) {
        long number = 0;
        bool ok = number_parse_whole(name, "the step", 1, lesson->step_count, &number, error);
        return ok ? (int)number - 1 : -1;
    }
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < lesson->step_count; i++)
        nearest_offer(&nearest, lesson->steps[i].name);
    nearest_error(&nearest, "step", error);
    return -1;
}
