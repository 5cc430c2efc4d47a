#include "classroom/session/learner_run.h"

#include "base/mem.h"
#include "classroom/marking/job.h"
#include "classroom/marking/learner.h"
#include "physics/world.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Longer than a check gets, since the simulation's own work counts too.
enum { RUN_SECONDS = 5, RUN_SILENCE = 15, RUN_BYTES = 16 << 20 };

// Any bits are valid in these fields, so they can be read first and doubted afterwards.
struct run_header {
    size_t bytes; // of the frames that follow
    int fault;
    double time;
    double final[SCENE_MAX_VALUES], metrics[SCENE_MAX_VALUES], theory[SCENE_MAX_VALUES];
    struct run_findings findings;
};

struct record_args {
    const struct exercise *exercise;
    const struct setup *setup;
};

static void record(const void *context)
{
    const struct record_args *args = context;
    struct laws laws = laws_with(args->exercise->name, learner_load());
    struct setup setup = *args->setup;
    setup.laws = &laws;
    // What it prints has been reported already, and a line at every step would pass the limit.
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    struct recording recording;
    recording_start(&recording, &setup);
    recording_finish(&recording);
    const struct outcome *outcome = &recording.outcome;
    struct run_header header = {.bytes = (size_t)recording.frames.count * recording.frames.width *
                                         sizeof(double),
                                .fault = outcome->fault,
                                .time = outcome->time};
    memcpy(header.final, outcome->final, sizeof header.final);
    memcpy(header.metrics, outcome->metrics, sizeof header.metrics);
    memcpy(header.theory, outcome->theory, sizeof header.theory);
    header.findings = outcome->findings;
    job_send(JOB_CHANNEL, &header, sizeof header);
    job_send(JOB_CHANNEL, recording.frames.values, header.bytes);
    recording_free(&recording);
}

static bool receive(struct confined *process, struct buf *result)
{
    struct run_header header;
    if (!confine_receive(process, &header, sizeof header) || header.bytes > RUN_BYTES)
        return false;
    char *frames = mem_alloc(header.bytes + 1, 1);
    bool ok = confine_receive(process, frames, header.bytes);
    if (ok) {
        buf_add_bytes(result, (const char *)&header, sizeof header);
        buf_add_bytes(result, frames, header.bytes);
    }
    free(frames);
    return ok;
}

void learner_run_record(const struct exercise *exercise, const struct setup *setup,
                        struct buf *result, struct verdict *verdict)
{
    static const struct allowance allowance = {RUN_SECONDS, RUN_SILENCE, LEARNER_MEGABYTES, false,
                                               1};
    struct confined process;
    struct error error;
    if (!confine_start(&process, allowance, record, &(struct record_args){exercise, setup},
                       &error)) {
        verdict_say(verdict, "No animation: %s.\n", error.text);
        return;
    }
    bool ok = receive(&process, result);
    confine_end(&process);
    if (!ok) {
        struct verdict trouble = learner_explain(&process);
        verdict_say(verdict, "No animation, because of this in the simulation: %s", trouble.report);
    }
    confine_close(&process);
}

// Time runs forward within the run, and every body is somewhere. Signals may be anything.
static bool can_be_drawn(const struct frames *frames)
{
    double last = 0, latest = frames->setup.duration + 1;
    for (int frame = 0; frame < frames->count; frame++) {
        double time = frames_time(frames, frame);
        if (!(time >= last && time <= latest))
            return false;
        last = time;
        for (int body = 0; body < frames->bodies; body++) {
            struct pose pose = frames_pose(frames, frame, body);
            double speed = body < FRAMES_KINETIC_BODIES
                               ? vec2_length(frames_kinetics(frames, frame, body).velocity)
                               : 0;
            if (!isfinite(vec2_length(pose.position) + speed + pose.angle))
                return false;
        }
    }
    return frames->count > 0;
}

// The shape of the frames comes from a start of our own, with the reference laws.
static struct recording blank_recording(const struct setup *setup)
{
    struct recording model;
    recording_start(&model, setup);
    struct recording blank = {.frames = model.frames, .outcome = model.outcome, .done = true};
    blank.frames.values = NULL;
    recording_free(&model);
    return blank;
}

bool learner_run_read(struct recording *recording, const struct setup *setup, const char *bytes,
                      size_t length)
{
    struct run_header header;
    if (length < sizeof header)
        return false;
    memcpy(&header, bytes, sizeof header);
    if (header.bytes != length - sizeof header || header.fault < FAULT_NONE ||
        header.fault > FAULT_PIN || !(header.time >= 0 && header.time <= setup->duration + 1))
        return false;
    *recording = blank_recording(setup);
    struct frames *frames = &recording->frames;
    frames->count = (int)(header.bytes / sizeof(double) / frames->width);
    frames->values = memcpy(mem_alloc(header.bytes + 1, 1), bytes + sizeof header, header.bytes);
    struct outcome *outcome = &recording->outcome;
    outcome->diverged = header.fault != FAULT_NONE;
    outcome->fault = header.fault;
    outcome->time = header.time;
    memcpy(outcome->final, header.final, sizeof header.final);
    memcpy(outcome->metrics, header.metrics, sizeof header.metrics);
    memcpy(outcome->theory, header.theory, sizeof header.theory);
    outcome->findings = header.findings;
    if (can_be_drawn(frames))
        return true;
    recording_free(recording);
    *recording = (struct recording){0};
    return false;
}
