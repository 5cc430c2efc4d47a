#include "classroom/own/folder.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "classroom/marking/mark.h"
#include "classroom/own/cases.h"
#include "classroom/own/own_exercise.h"
#include "classroom/own/settings.h"
#include "classroom/own/source.h"
#include "classroom/own/texts.h"
#include "lesson/decode.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

void *own_folder_keep(struct own_folder *own, void *block)
{
    *MEM_APPEND(own->blocks, own->block_count) = block;
    return block;
}

struct own_file *own_folder_file(struct own_folder *own, int index)
{
    if (index < 2)
        return index == 0 ? &own->solution : &own->settings;
    return index - 2 < own->fresh.mistake_count ? &own->mistake_files[index - 2] : NULL;
}

bool own_folder_is_sound(struct own_folder *own)
{
    int errors = 0, index = 0;
    for (const struct own_file *file; (file = own_folder_file(own, index)); index++)
        errors += file->problems.errors;
    return errors == 0;
}

static bool read_file(struct own_file *file, const char *folder, const char *name)
{
    file->path = buf_format("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
    file->line = 1;
    struct error error;
    char *text = decode_file(file->path, MARK_FILE_BYTES, &error);
    bool ok = text || problems_add(&file->problems, 1, "%s", error.text);
    buf_add(&file->text, text ? text : "");
    free(text);
    return ok;
}

// The file's name, as words, is what the mistake is called in reports.
static void read_mistake(struct own_folder *own, const char *folder, const char *name)
{
    int index = own->fresh.mistake_count++;
    struct own_file *file = &own->mistake_files[index];
    char *words = own_folder_keep(own, mem_substring(name, strlen(name) - strlen(".c")));
    for (char *at = words; (at = strpbrk(at, "_-"));)
        *at = ' ';
    own->mistakes[index].name = words;
    if (!read_file(file, folder, name))
        return;
    if (strlen(words) >= sizeof(struct verdict){0}.mistake)
        problems_add(&file->problems, 1, "the file's name is too long to go in a report");
    own->mistakes[index].advice = own_source_read_mistake(own, file);
}

static void read_mistakes(struct own_folder *own, const char *path)
{
    char *folder = buf_format("%s%smistakes", path, text_ends_with(path, "/") ? "" : "/");
    char **names = file_list(folder);
    struct problems *problems = &own->settings.problems;
    for (char **name = names; *name; name++) {
        if (!text_ends_with(*name, ".c"))
            problems_warn(problems, 1, "mistakes/%s is not used: its name must end in .c", *name);
        else if (own->fresh.mistake_count == OWN_MISTAKES)
            problems_add(problems, 1, "mistakes/%s is past the limit of %d", *name, OWN_MISTAKES);
        else
            read_mistake(own, folder, *name);
    }
    file_list_free(names);
    free(folder);
}

char *own_folder_name(const char *path)
{
    char *whole = realpath(path, NULL), *copy = mem_string(whole ? whole : path);
    char *name = mem_string(basename(copy));
    free(copy);
    free(whole);
    return name;
}

struct own_folder *own_folder_read(const char *path)
{
    struct own_folder *own = mem_alloc(1, sizeof *own);
    own->exercise = (struct exercise){.name = own_folder_keep(own, own_folder_name(path)),
                                      .lesson = OWN_LESSON,
                                      .checks = own->check_names,
                                      .check = case_table_check,
                                      .table = &own->fresh,
                                      .files = own->texts};
    own->fresh = (struct case_table){.mistakes = own->mistakes, .rows = own->fresh_rows};
    bool has_function =
        read_file(&own->solution, path, "solution.c") && own_source_read_solution(own);
    own->exercise.solution = buf_text(&own->solution.text);
    if (read_file(&own->settings, path, "exercise.md") && has_function)
        own_settings_read(own);
    if (has_function)
        read_mistakes(own, path);
    if (own_folder_is_sound(own) && own_cases_work_out(own))
        own_texts_make(own);
    return own;
}

static void free_file(struct own_file *file)
{
    free(file->path);
    buf_free(&file->text);
    problems_free(&file->problems);
}

void own_folder_free(struct own_folder *own)
{
    free_file(&own->solution);
    free_file(&own->settings);
    for (int i = 0; i < own->fresh.mistake_count; i++)
        free_file(&own->mistake_files[i]);
    for (int i = 0; i < own->block_count; i++)
        free(own->blocks[i]);
    free(own->blocks);
    buf_free(&own->hints);
    buf_free(&own->others);
    free(own);
}
