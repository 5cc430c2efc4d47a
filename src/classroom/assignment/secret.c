#include "classroom/assignment/secret.h"

#include "base/file.h"
#include "base/text.h"
#include "lesson/decode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SECRET_FILE_BYTES = 4096 };

static bool parse(const char *digits, struct siphash_key *secret)
{
    size_t length = 2 * sizeof secret->bytes;
    if (strlen(digits) != length || strspn(digits, "0123456789abcdefABCDEF") != length)
        return false;
    for (size_t i = 0; i < sizeof secret->bytes; i++)
        secret->bytes[i] =
            (unsigned char)strtol((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    return true;
}

bool secret_read(const char *path, struct siphash_key *secret, struct error *error)
{
    if (!file_exists(path) && errno == ENOENT)
        return error_set(error,
                         "%.400s is missing. It was made with the workspaces, and the students' "
                         "values follow from it: put it back beside the assignment",
                         path);
    struct buf bytes = {0};
    bool ok = file_read(path, SECRET_FILE_BYTES, &bytes, error);
    char *text = ok ? decode_text(buf_text(&bytes), bytes.length) : NULL;
    if (ok && !(text && parse(text_trim(text), secret)))
        ok = error_set(error, "%.400s is damaged: a secret is one line of 32 hexadecimal digits",
                       path);
    free(text);
    buf_free(&bytes);
    return ok;
}

static bool draw(struct siphash_key *secret, struct error *error)
{
    FILE *source = fopen("/dev/urandom", "rb");
    bool ok = (source && fread(secret, sizeof *secret, 1, source) == 1) ||
              error_set(error, "cannot read /dev/urandom: %s", strerror(errno));
    if (source)
        fclose(source);
    return ok;
}

bool secret_create(const char *path, struct error *error)
{
    struct siphash_key secret = {0};
    if (!draw(&secret, error))
        return false;
    struct buf text = {0};
    for (size_t i = 0; i < sizeof secret.bytes; i++)
        buf_addf(&text, "%02x", secret.bytes[i]);
    buf_add(&text, "\n");
    mode_t mask = umask(0077);
    bool ok = file_create(path, text.data, text.length, error);
    umask(mask);
    buf_free(&text);
    return ok;
}
