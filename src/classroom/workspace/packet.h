// An assignment as one student gets it. A workspace keeps a copy in kit/assignments/NAME/, from
// which it can put back what is missing and tell what the student has changed.
#ifndef CLASSROOM_WORKSPACE_PACKET_H
#define CLASSROOM_WORKSPACE_PACKET_H

#include "classroom/workspace/manifest.h"

struct packet_file {
    char *path; // from the top of a workspace
    char *text;
};

struct packet {
    struct manifest manifest;
    struct packet_file *files; // README.md, and those in data/
    int file_count;
};

void packet_add(struct packet *packet, const char *path, char *text); // takes the text
void packet_free(struct packet *packet);

// The workspace's copy of the one that it was given last. Call packet_free either way.
bool packet_read(struct packet *packet, const char *workspace, struct error *error);

// Fails if it is for another student than those that the workspace has, or shares a task's name.
bool packet_fits(const struct packet *packet, const struct manifests *given, const char *workspace,
                 struct error *error);

// Keeps the copy, and writes its files and its lines of answers.txt. A file that is in the way is
// put aside, with a line in `news`, unless it is as it was handed out.
bool packet_install(const struct packet *packet, const struct manifests *given,
                    const char *workspace, struct buf *news, struct error *error);

// Writes only what is missing, from the copies.
bool packet_restore(const struct manifests *given, const char *workspace, struct error *error);

#endif
