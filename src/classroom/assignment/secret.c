#include "classroom/assignment/secret.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "lesson/decode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SECRET_FILE_BYTES = 4096, TELLING_DIGITS = 8 };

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

static void add_digits(struct buf *text, const struct siphash_key *secret)
{
    for (size_t i = 0; i < sizeof secret->bytes; i++)
        buf_addf(text, "%02x", secret->bytes[i]);
}

// Part of it is enough, since a quoted line may have been cut short.
static bool has_part_of(const char *line, const char *digits)
{
    bool found = false;
    for (; !found && strlen(digits) >= TELLING_DIGITS; digits++) {
        char *part = mem_substring(digits, TELLING_DIGITS);
        found = strcasestr(line, part) != NULL;
        free(part);
    }
    return found;
}

void secret_withhold(const struct siphash_key *secret, char *text, size_t size)
{
    struct buf digits = {0}, kept = {0};
    add_digits(&digits, secret);
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));)
        buf_addf(&kept, "%s%s", has_part_of(line, buf_text(&digits)) ? "  (withheld)" : line,
                 rest ? "\n" : "");
    snprintf(text, size, "%s", buf_text(&kept));
    buf_free(&digits);
    buf_free(&kept);
}

bool secret_create(const char *path, struct error *error)
{
    struct siphash_key secret = {0};
    if (!draw(&secret, error))
        return false;
    struct buf text = {0};
    add_digits(&text, &secret);
    buf_add(&text, "\n");
    mode_t mask = umask(0077);
    bool ok = file_create(path, text.data, text.length, error);
    umask(mask);
    buf_free(&text);
    return ok;
}
