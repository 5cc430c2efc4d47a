#include "classroom/marking/compile.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/mem.h"
#include "base/system.h"
#include "classroom/marking/confine.h"
#include "classroom/marking/diagnostics.h"
#include "classroom/marking/includes.h"
#include "classroom/marking/job.h"
#include "laws/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DECLARATION "declaration.h"
#define INCLUDED "included.d"

enum { NOT_FOUND = 127, OBJECT_BYTES = 1 << 22 };

// A learner's file is compiled beside the headers alone, so no solution is near it.
static const char *const headers[] = {"src/laws/laws.h", "src/physics/vec2.h", "data/kit/learner.h",
                                      NULL};
#define LAW_SOURCE(name, file) "src/laws/" #file ".c",
static const char *const others_sources[] = {"data/kit/others.c", "src/laws/table.h",
                                             LAWS(LAW_SOURCE) NULL};

// A file that is named twice is written once.
static bool write_files(const char *const *paths, struct error *error)
{
    bool ok = true;
    for (; ok && *paths; paths++) {
        const char *text = embedded_text(*paths);
        ok = file_make_folders_above(*paths, error) &&
             (file_exists(*paths) || file_create(*paths, text, strlen(text), error));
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
    perror("cannot start the compiler");
    _exit(CONFINE_EXIT_TROUBLE);
}

static struct verdict cannot_write(const struct error *error)
{
    return verdict_make(STANDING_UNMARKED, "", "Not checked: in the temporary folder %s, %s.\n",
                        job_folder(), error->text);
}

// Unless the file is shown to be at fault, a failure is taken to be the machine's.
static struct verdict explain_failure(const struct confined *compiler, const char *messages)
{
    struct error cause;
    if (confine_trouble(compiler, &cause))
        return verdict_unmarked(&cause);
    if (compiler->ending == ENDED_KILLED || compiler->ending == ENDED_CRASH)
        return verdict_make(STANDING_UNMARKED, "", "Not checked: the compiler was ended (%s).\n",
                            strsignal(compiler->code));
    if (compiler->ending == ENDED_SILENT)
        return verdict_make(STANDING_UNMARKED, "",
                            "Not checked: the compiler did not finish in %d s. The machine may be "
                            "too busy.\n",
                            compiler->allowance.silence);
    if (compiler->ending != ENDED_ITSELF)
        return verdict_make(STANDING_BROKEN, "does not compile: too large",
                            "The file does not compile within %d s, %d MB of memory and %d MB of "
                            "output. Look for a huge array, or an #include of itself.\n",
                            compiler->allowance.seconds, compiler->allowance.megabytes,
                            CONFINE_FILE_MEGABYTES);
    if (compiler->code == NOT_FOUND && !*messages)
        return verdict_make(STANDING_UNMARKED, "no compiler",
                            "The exercises need a C compiler, and none was found.\n"
                            "Install gcc or clang (on a Mac: xcode-select --install), "
                            "or set CC to the name of yours.\n");
    if (!*messages)
        return verdict_make(STANDING_UNMARKED, "",
                            "Not checked: the compiler failed without a message. The temporary "
                            "folder %s may be full.\n",
                            job_folder());
    struct verdict verdict =
        verdict_make(STANDING_UNMARKED, "",
                     "Not checked: the compiler failed, working in %s. It said:\n", job_folder());
    verdict_quote(&verdict, messages, 6);
    return verdict;
}

enum compiled { COMPILED, COMPILE_REJECTED, COMPILE_FAILED };

// Sets `failure` unless it compiled. If the file was rejected, `messages` say more.
static enum compiled run_compiler(const char *arguments, struct buf *messages,
                                  struct verdict *failure)
{
    static const struct allowance allowance = {10, 30, 1024, true, 1};
    struct confined compiler;
    struct error error;
    if (!confine_prepare(&error) ||
        !confine_start(&compiler, allowance, exec_compiler, arguments, &error)) {
        *failure = verdict_unmarked(&error);
        return COMPILE_FAILED;
    }
    for (char byte; confine_receive(&compiler, &byte, 1);)
        continue;
    confine_end(&compiler);
    confine_add_output(messages, &compiler, 0);
    bool exited = compiler.ending == ENDED_ITSELF, succeeded = exited && compiler.code == 0;
    if (!succeeded)
        *failure = explain_failure(&compiler, buf_text(messages));
    confine_close(&compiler);
    if (succeeded)
        return COMPILED;
    // A file that includes itself can pass a limit by its error messages alone.
    bool finished = exited || failure->standing == STANDING_BROKEN;
    return finished && diagnostics_blame_file(buf_text(messages)) ? COMPILE_REJECTED
                                                                  : COMPILE_FAILED;
}

static bool build_others(struct buf *messages, struct verdict *failure)
{
    enum compiled compiled =
        run_compiler("-fvisibility=hidden -c data/kit/others.c", messages, failure);
    if (compiled == COMPILE_REJECTED ||
        (compiled == COMPILE_FAILED && failure->standing != STANDING_UNMARKED)) {
        *failure = verdict_make(STANDING_UNMARKED, "compiler does not work",
                                "The C compiler does not work. Are the C library's headers "
                                "installed (on Debian or Ubuntu: libc6-dev)? It said:\n");
        verdict_quote(failure, buf_text(messages), 6);
    }
    return compiled == COMPILED;
}

bool compile_others(struct buf *object, struct verdict *failure)
{
    struct error error = {""};
    struct buf messages = {0};
    bool ok = write_files(headers, &error) && write_files(others_sources, &error) &&
              build_others(&messages, failure) &&
              file_read("others.o", OBJECT_BYTES, object, &error);
    if (*error.text)
        *failure = cannot_write(&error);
    file_remove_tree("src");
    unlink("others.o");
    buf_free(&messages);
    return ok;
}

static bool build_learner(const struct exercise *exercise, const char *source, struct buf *warning,
                          struct verdict *failure)
{
    const char *name = exercise->name;
    char *arguments =
        buf_format("-Wall -Wextra -Wno-unused-parameter -Werror=implicit-function-declaration "
                   "-Werror=return-type -DLAW=law_%s %s -include data/kit/learner.h -shared %s "
                   "-MD -MF " INCLUDED " -o " COMPILE_LIBRARY " %s.c others.o -lm",
                   name, exercise->declaration ? "-include " DECLARATION : "",
                   system_strict_link_flag(), name);
    struct buf messages = {0};
    enum compiled compiled = run_compiler(arguments, &messages, failure);
    if (compiled == COMPILE_REJECTED)
        *failure = diagnostics_explain(name, source, buf_text(&messages));
    if (compiled == COMPILE_REJECTED && exercise->declaration &&
        strstr(failure->mistake, "changed parameters"))
        verdict_say(failure, "The function must be: %s\n", exercise->declaration);
    if (compiled == COMPILED && includes_reach_a_solution(INCLUDED, name)) {
        compiled = COMPILE_REJECTED;
        *failure = verdict_make(STANDING_BROKEN, "does not compile: includes another file",
                                "%s.c includes code from another file, which earns nothing. Write "
                                "the function in it. It may include \"laws/laws.h\" and the "
                                "standard headers.\n",
                                name);
    }
    diagnostics_add_first(warning, buf_text(&messages), "warning: ");
    buf_free(&messages);
    free(arguments);
    return compiled == COMPILED;
}

// With it, the compiler refuses a function whose parameters or result are not the exercise's.
static bool write_declaration(const char *declaration, struct error *error)
{
    char *text = buf_format("#include \"laws/laws.h\"\n%s;\n", declaration);
    bool ok = file_create(DECLARATION, text, strlen(text), error);
    free(text);
    return ok;
}

bool compile_learner(const struct exercise *exercise, const struct buf *source,
                     const struct buf *others, struct buf *warning, struct verdict *failure)
{
    struct error error;
    char *file = buf_format("%s.c", exercise->name);
    bool written = write_files(headers, &error) &&
                   (!exercise->declaration || write_declaration(exercise->declaration, &error)) &&
                   file_create(file, source->data, source->length, &error) &&
                   file_create("others.o", others->data, others->length, &error);
    free(file);
    if (!written)
        *failure = cannot_write(&error);
    return written && build_learner(exercise, buf_text(source), warning, failure);
}
