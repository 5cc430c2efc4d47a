#include "base/paths.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/system.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static char *source_tree(const char *program_folder)
{
    char *marker = buf_format("%s/.srcdir", program_folder);
    struct buf text = {0};
    struct error ignored;
    char *tree = NULL;
    if (file_read(marker, 4096, &text, &ignored) && text.length > 0) {
        const char *path = text_trim(text.data);
        tree = path[0] == '/' ? mem_string(path) : buf_format("%s/%s", program_folder, path);
    }
    buf_free(&text);
    free(marker);
    return tree;
}

static char *beside_program(void)
{
    char *folder = system_program_path();
    if (!folder)
        return NULL;
    *strrchr(folder, '/') = '\0';
    char *guess = source_tree(folder);
    if (!guess)
        guess = buf_format("%s/../share/mechtutor", folder);
    char *found = realpath(guess, NULL);
    free(guess);
    free(folder);
    return found;
}

const char *paths_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *paths_folder(const char *path)
{
    return mem_substring(path, (size_t)(paths_name(path) - path));
}

char *paths_data(const char *relative)
{
    const char *chosen = getenv("MECHTUTOR_DATA");
    if (chosen && *chosen)
        return buf_format("%s/%s", chosen, relative);
    char *root = beside_program();
    char *path = buf_format("%s/%s", root ? root : DATA_DIR, relative);
    free(root);
    return path;
}

char *paths_state(const char *relative)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state)
        return buf_format("%s/mechtutor/%s", state, relative);
    if (home && *home)
        return buf_format("%s/.local/state/mechtutor/%s", home, relative);
    return NULL;
}

bool paths_is_state(const char *path)
{
    char *state = paths_state(""), *folder = buf_format("%s/", path);
    bool within = state && text_starts_with(folder, state);
    free(state);
    free(folder);
    return within;
}
