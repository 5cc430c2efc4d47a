#include "classroom/workspace/handing_out.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/assignment/briefing.h"
#include "classroom/assignment/samples.h"
#include "classroom/own/own_exercise.h"
#include "classroom/workspace/packet.h"
#include "classroom/workspace/workspace.h"

#include <stdlib.h>
#include <string.h>

static bool finish(struct workspace_change *change, struct error *error)
{
    change->added = workspace_make(exercise_set_built_in(), change->folder, change->solved, error);
    return change->added >= 0;
}

static bool add_to_practice(struct workspace_change *change, const struct manifests *given,
                            struct exercise_set chosen, struct error *error)
{
    struct packet packet = {.manifest.name = mem_string(MANIFEST_PRACTICE)};
    const struct manifest *earlier = manifests_find(given, MANIFEST_PRACTICE);
    for (int i = 0; earlier && i < earlier->count; i++)
        manifest_add_exercise(&packet.manifest, earlier->items[i].name, 1);
    for (int i = 0; i < chosen.count; i++)
        manifest_add_exercise(&packet.manifest, chosen.items[i]->name, 1);
    bool ok = packet_install(&packet, given, change->folder, &change->news, error);
    packet_free(&packet);
    return ok;
}

static bool holds_everything(const char *folder, const struct manifests *given)
{
    return given->count == 0 && workspace_is_one(folder);
}

bool hand_out_exercises(struct workspace_change *change, struct exercise_set chosen,
                        struct error *error)
{
    struct manifests given;
    bool ok =
        manifests_read(&given, change->folder, error) && workspace_is_free(change->folder, error);
    if (ok && holds_everything(change->folder, &given))
        buf_add(&change->news, "This workspace already holds every exercise, and make check marks "
                               "them all.\nUse a new folder for a few of them.\n");
    else
        ok = ok && add_to_practice(change, &given, chosen, error);
    manifests_free(&given);
    return ok && finish(change, error);
}

static void tell_of_earlier(struct buf *news, const struct manifests *given, const char *name)
{
    if (given->count == 0 || !given->list->title || strcmp(given->list->name, name) == 0)
        return;
    buf_add(news, "The work for ");
    text_add_safe(news, given->list->name);
    buf_add(news, " is kept, and its README is in " MANIFEST_FOLDER "/.\n");
}

static bool hand_out_packet(struct workspace_change *change, const struct packet *packet,
                            struct exercise_set exercises, struct error *error)
{
    const char *folder = change->folder;
    struct manifests given;
    bool ok = manifests_read(&given, folder, error) && workspace_is_free(folder, error) &&
              packet_fits(packet, &given, folder, error) &&
              (!holds_everything(folder, &given) ||
               add_to_practice(change, &given, exercise_set_built_in(), error)) &&
              packet_install(packet, &given, folder, &change->news, error);
    for (int i = 0; ok && i < exercises.count; i++)
        if (manifest_find(&packet->manifest, exercises.items[i]->name))
            ok = own_exercise_hand_out(exercises.items[i], folder, error);
    if (ok)
        tell_of_earlier(&change->news, &given, packet->manifest.name);
    manifests_free(&given);
    return ok && finish(change, error);
}

// An assignment's file may have any name, even a hidden one or the one that practice has.
static char *manifest_name(const struct assignment *assignment)
{
    const char *name = assignment->name;
    bool taken =
        *name == '.' || strcmp(name, MANIFEST_PRACTICE) == 0 || strcmp(name, "current") == 0;
    return buf_format("%s%s", taken ? "assignment-" : "", name);
}

static void add_data(struct packet *packet, const char *name, const char *ending, char *text)
{
    char *path = buf_format("data/%s.%s", name, ending);
    if (text)
        packet_add(packet, path, text);
    free(path);
}

static bool add_task(struct packet *packet, const struct identify_task *task, const char *id,
                     const struct siphash_key *secret, struct error *error)
{
    struct answer_form form = identify_form(task);
    *MEM_APPEND(packet->manifest.items, packet->manifest.count) =
        (struct manifest_item){.name = mem_string(task->name),
                               .points = task->points,
                               .label = identify_label(task, secret, id),
                               .hidden = mem_string(identify_quantity(task)->name),
                               .unit = mem_string(form.unit),
                               .possible = form.possible};
    struct identify_samples samples;
    bool sound = samples_record(&samples, task, identify_value(task, secret, id), error);
    if (sound)
        add_data(packet, task->name, "csv", samples_csv(&samples, task));
    add_data(packet, task->name, "md", briefing_model(task));
    free(samples.values);
    return sound;
}

bool hand_out_assignment(struct workspace_change *change, const struct assignment *assignment,
                         const char *id, const struct siphash_key *secret, struct error *error)
{
    struct packet packet = {.manifest = {.name = manifest_name(assignment),
                                         .title = mem_string(assignment->title),
                                         .student = id ? mem_string(id) : NULL}};
    packet_add(&packet, "README.md", briefing_readme(assignment));
    for (int i = 0; i < assignment->exercises.count; i++)
        manifest_add_exercise(&packet.manifest, assignment->exercises.items[i]->name,
                              assignment->points[i]);
    bool ok = true;
    for (int i = 0; ok && i < assignment->task_count; i++)
        ok = add_task(&packet, &assignment->tasks[i], id, secret, error) ||
             error_set(error, "%.200s:%d: the run for %.40s is not sound: %.300s", assignment->path,
                       assignment->tasks[i].line, id, error->text);
    ok = ok && hand_out_packet(change, &packet, assignment->exercises, error);
    if (ok && change->solved && assignment->own_count + assignment->task_count > 0)
        buf_add(&change->news,
                "Your own exercises and identify tasks are never solved in a workspace.\n");
    packet_free(&packet);
    return ok;
}

bool hand_out_from(struct workspace_change *change, const char *other, struct error *error)
{
    struct packet packet;
    struct exercise_set exercises = workspace_exercises(exercise_set_built_in(), other);
    bool ok = packet_read(&packet, other, error);
    for (int i = 0; ok && i < packet.manifest.count; i++)
        ok = packet.manifest.items[i].label ||
             exercise_find(exercises, packet.manifest.items[i].name, error) >= 0;
    ok = ok && hand_out_packet(change, &packet, exercises, error);
    workspace_exercises_free(exercises);
    packet_free(&packet);
    return ok;
}

bool hand_out_has_recordings(const char *folder, const struct assignment *assignment)
{
    struct manifests given;
    manifests_read(&given, folder, &(struct error){0});
    char *name = manifest_name(assignment);
    const struct manifest *earlier = manifests_find(&given, name);
    bool found = false;
    for (int i = 0; earlier && i < assignment->task_count; i++)
        found |= manifest_find(earlier, assignment->tasks[i].name) != NULL;
    free(name);
    manifests_free(&given);
    return found;
}
