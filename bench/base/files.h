/* Whole files and folders. */
#pragma once

#include "bench/base/text.h"

Text path_join(const char *folder, const char *name);
Text path_name(const char *path);
Text path_folder(const char *path);
/* The absolute path that writing there would reach, with every link followed. The file need not exist. */
Text path_resolved(const char *path);
/* The name without its folder and its last extension. */
Text path_stem(const char *path);
/* The path in UTF-8, for showing and storing. Each of its names is read by G_FILENAME_ENCODING, since those
 * in a zip from Korean Windows are CP949, but those above them are not. */
Text path_as_text(const char *path);
/* Undoes that, by looking in each folder for the name that reads so. */
Text path_on_disk(const char *path);
/* The word as a shell needs it, quoted only if it must be. */
Text shell_word(const char *word);

bool file_exists(const char *path);
/* The result is null on an error. A file over `max_bytes` is refused before any of it is read. */
GString *file_read(const char *path, int64_t max_bytes, GError **error);
/* Reads a file of UTF-8 text, which is all needed: any other byte is an error. */
GString *file_read_text(const char *path, int64_t max_bytes, GError **error);
/* A link or a device is written through. Any other file is replaced atomically: a reader sees the old
 * contents or the new, whatever happens meanwhile. Files for users go through store/output.h, which knows
 * what may be replaced. */
bool file_replace(const char *path, const GString *contents, GError **error);
/* Appends all of the text or, on an error, none of it. */
bool file_append(const char *path, const char *text, GError **error);
Text text_sha256(const GString *contents);
bool write_all(int descriptor, const void *bytes, size_t length);
/* The file's size and time of change, which together differ whenever it has been written. */
Text file_stamp(const char *path);
/* The result is null if the file cannot be read. */
Text file_sha256(const char *path);

bool folder_create(const char *path, GError **error);
/* Creates a folder under TMPDIR and returns its absolute path, or null on an error. */
Text folder_temporary(GError **error);
/* Removes a folder with all that is in it, and follows no links. */
void folder_remove(const char *path);
