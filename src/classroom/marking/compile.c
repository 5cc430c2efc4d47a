#include "classroom/marking/compile.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/mem.h"
#include "classroom/marking/confine.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NOT_FOUND = 127, OBJECT_BYTES = 1 << 22 };

// A learner's file is compiled beside the headers alone, so it cannot include a solution.
static const char *const headers[] = {"src/laws/laws.h", "src/physics/vec2.h", "data/kit/learner.h",
                                      NULL};
static const char *const others_sources[] = {
    "data/kit/others.c", "src/laws/table.h",      "src/laws/damper.c", "src/laws/missile.c",
    "src/laws/arm.c",    "src/laws/archerfish.c", "src/laws/snake.c",  NULL};

static bool write_files(const char *const *paths, struct error *error)
{
    bool ok = true;
    for (; ok && *paths; paths++) {
        char *folder = mem_substring(*paths, (size_t)(strrchr(*paths, '/') - *paths));
        const char *text = embedded_text(*paths);
        ok = file_make_folders(folder, error) &&
             (file_exists(*paths) || file_create(*paths, text, strlen(text), error));
        free(folder);
    }
    return ok;
}

static void exec_compiler(const void *arguments)
{
    setenv("LC_ALL", "C", 1); // its messages are searched for English words
    setenv("TMPDIR", ".", 1);
    char *script = buf_format("for cc in \"$CC\" cc gcc clang; do\n"
                              "  command -v \"${cc%%%% *}\" >/dev/null && exec $cc -std=gnu11 "
                              "-ffp-contract=off -fPIC -pipe -Isrc %s\n"
                              "  [ -z \"$CC\" ] || break\n"
                              "done; exit %d",
                              (const char *)arguments, NOT_FOUND);
    execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(NOT_FOUND);
}

// False if the compiler could not be run at all.
static bool run_compiler(const char *arguments, bool *succeeded, struct buf *messages,
                         struct verdict *failure)
{
    static const struct allowance allowance = {10, 30, 1024, true};
    struct confined compiler;
    struct error error;
    if (!confine_prepare(&error) ||
        !confine_start(&compiler, allowance, exec_compiler, arguments, &error)) {
        *failure = verdict_unmarked(&error);
        return false;
    }
    for (char byte; confine_receive(&compiler, &byte, 1);)
        continue;
    confine_end(&compiler);
    bool exited = compiler.ending == ENDED_ITSELF;
    if (!exited)
        buf_add(messages, "error: the compiler ran out of time, memory or space\n");
    confine_add_output(messages, &compiler, 0);
    confine_close(&compiler);
    *succeeded = exited && compiler.code == 0;
    if (!exited || compiler.code != NOT_FOUND)
        return true;
    *failure = verdict_make(STANDING_UNMARKED, "",
                            "The exercises need a C compiler, and none was found.\n"
                            "Install gcc or clang (on Debian or Ubuntu: sudo apt install gcc), "
                            "or set CC to the name of yours.\n");
    return false;
}

static bool build_others(struct buf *messages, struct verdict *failure)
{
    bool succeeded;
    if (!run_compiler("-fvisibility=hidden -c data/kit/others.c", &succeeded, messages, failure))
        return false;
    if (!succeeded) {
        *failure = verdict_make(STANDING_UNMARKED, "",
                                "The C compiler does not work. Are the C library's headers "
                                "installed (on Debian or Ubuntu: libc6-dev)? It said:\n");
        verdict_quote(failure, buf_text(messages), 6);
    }
    return succeeded;
}

bool compile_others(struct buf *object, struct verdict *failure)
{
    struct error error = {""};
    struct buf messages = {0};
    bool ok = write_files(headers, &error) && write_files(others_sources, &error) &&
              build_others(&messages, failure) &&
              file_read("others.o", OBJECT_BYTES, object, &error);
    if (*error.text)
        *failure = verdict_unmarked(&error);
    file_remove_tree("src");
    unlink("others.o");
    buf_free(&messages);
    return ok;
}

// Adds the first message that holds `word`, and the line of source that the compiler quotes.
static bool add_message(struct buf *out, const char *messages, const char *word)
{
    const char *line = strstr(messages, word);
    if (!line)
        return false;
    while (line > messages && line[-1] != '\n')
        line--;
    size_t length = strcspn(line, "\n");
    const char *next = line + length + (line[length] == '\n'), *flag = strstr(line, " [-W");
    buf_addf(out, "%.*s\n", (int)(flag && flag < next ? (size_t)(flag - line) : length), line);
    if (*next == ' ') {
        next += strspn(next, " 0123456789");
        next += strspn(next, "| \t");
        buf_addf(out, "%.*s\n", (int)strcspn(next, "\r\n"), next);
    }
    return true;
}

// Both gcc and clang quote the undeclared name first.
static void suggest_header(struct verdict *verdict, const char *message)
{
    static const struct {
        const char *header, *names;
    } library[] = {
        {"stdio.h", " printf fprintf sprintf snprintf puts fputs putchar fflush fopen fclose scanf "
                    "getchar perror stdout stderr FILE "},
        {"stdlib.h", " abs labs malloc calloc realloc free exit abort rand srand qsort atoi atof "
                     "strtod RAND_MAX "},
        {"string.h", " memset memcpy memmove memcmp strlen strcmp strcpy strcat "},
        {"assert.h", " assert "},
    };
    const char *name = strchr(message, '\'');
    if (!name || !(strstr(message, "declar") || strstr(message, "unknown type")))
        return;
    int length = (int)strcspn(++name, "'");
    char *word = buf_format(" %.*s ", length, name);
    for (int i = 0; i < COUNT(library); i++)
        if (strstr(library[i].names, word))
            verdict_say(verdict, "To use %.*s, add #include <%s> at the top.\n", length, name,
                        library[i].header);
    free(word);
}

static bool lacks_own_header(const char *message)
{
    return (strstr(message, "No such file") || strstr(message, "file not found") ||
            strstr(message, "Permission denied")) &&
           strchr(message, '"');
}

static struct verdict explain_errors(const char *name, const char *messages)
{
    struct verdict verdict =
        verdict_make(STANDING_BROKEN, "does not compile", "%s.c does not compile.\n", name);
    struct buf first = {0};
    if (!add_message(&first, messages, "undefined reference") &&
        !add_message(&first, messages, "error"))
        buf_add(&first, messages);
    if (strstr(buf_text(&first), "learner.h:") && strstr(buf_text(&first), "alias"))
        verdict_say(&verdict, "It must define the function law_%s, under that name.\n", name);
    else
        verdict_quote(&verdict, buf_text(&first), 4);
    if (strstr(buf_text(&first), "conflicting types for 'law_"))
        verdict_say(&verdict, "Keep the parameters and the result as the starter has them.\n");
    if (lacks_own_header(buf_text(&first)))
        verdict_say(&verdict,
                    "Only %s.c is compiled, without the files beside it. Put what it needs into "
                    "it. It may include \"laws/laws.h\" and the standard headers.\n",
                    name);
    suggest_header(&verdict, buf_text(&first));
    buf_free(&first);
    return verdict;
}

static bool build_learner(const char *name, struct buf *warning, struct verdict *failure)
{
    char *arguments = buf_format(
        "-Wall -Wextra -Wno-unused-parameter -Werror=implicit-function-declaration "
        "-Werror=return-type -DLAW=law_%s -include data/kit/learner.h -shared -Wl,-z,defs "
        "-o " COMPILE_LIBRARY " %s.c others.o -lm",
        name, name);
    struct buf messages = {0};
    bool succeeded = false;
    if (run_compiler(arguments, &succeeded, &messages, failure) && !succeeded)
        *failure = explain_errors(name, buf_text(&messages));
    add_message(warning, buf_text(&messages), "warning: ");
    buf_free(&messages);
    free(arguments);
    return succeeded;
}

bool compile_learner(const char *name, const struct buf *source, const struct buf *others,
                     struct buf *warning, struct verdict *failure)
{
    struct error error;
    char *file = buf_format("%s.c", name);
    bool written = write_files(headers, &error) &&
                   file_create(file, source->data, source->length, &error) &&
                   file_create("others.o", others->data, others->length, &error);
    free(file);
    if (!written)
        *failure = verdict_unmarked(&error);
    return written && build_learner(name, warning, failure);
}
