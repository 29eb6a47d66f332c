#include "bench/base/files.h"

#include "bench/base/units.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Text path_join(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return text_of(path);
}

Text path_name(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    return text_of(name);
}

Text path_folder(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    return text_of(folder);
}

Text path_resolved(const char *path) {
    enum { MOST_LINKS = 40 }; /* The kernel gives up here too. */
    Text target = text_of(path);
    for (int32_t links = 0; links < MOST_LINKS; links++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (!next) {
            break;
        }
        target = g_path_is_absolute(next) ? text_of(next) : path_join(path_folder(target), next);
    }
    g_autofree char *folder = realpath(path_folder(target), NULL);
    g_autofree char *absolute = g_canonicalize_filename(folder ? path_name(target) : target, folder);
    return text_of(absolute);
}

Text path_stem(const char *path) {
    const Text name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? text_format("%.*s", (int)(dot - name), name) : name;
}

Text path_as_text(const char *path) {
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    g_autoptr(GArray) decoded = ARRAY_OF(Text);
    for (char **name = names; *name; name++) {
        g_autofree char *text = g_filename_display_name(*name);
        PUSH(Text, decoded, text_of(text));
    }
    return text_join(decoded, "/");
}

Text path_on_disk(const char *path) {
    if (g_file_test(path, G_FILE_TEST_EXISTS) || text_equal(path_folder(path), path)) {
        return text_of(path);
    }
    const Text folder = path_on_disk(path_folder(path));
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        if (text_equal(path_as_text(name), path_name(path))) {
            return path_join(folder, name);
        }
    }
    return text_of(path);
}

Text shell_word(const char *word) {
    if (*word && consists_of(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,:/@")) {
        return text_of(word);
    }
    g_autofree char *quoted = g_shell_quote(word);
    return text_of(quoted);
}

bool file_exists(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool check_readable(const char *path, int64_t max_bytes, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        return FAIL_INPUT(error, "%s: %s", path, g_strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return FAIL_INPUT(error, "%s: not a regular file", path);
    }
    if (status.st_size > max_bytes) {
        return FAIL_INPUT(error, "%s: larger than the limit of %s", path, format_bytes((double)max_bytes, 3));
    }
    return true;
}

GString *file_read(const char *path, int64_t max_bytes, GError **error) {
    if (!check_readable(path, max_bytes, error)) {
        return NULL;
    }
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, NULL)) {
        (void)FAIL_INPUT(error, "%s: cannot be read", path);
        return NULL;
    }
    return g_string_new_len(bytes, (gssize)length);
}

GString *file_read_text(const char *path, int64_t max_bytes, GError **error) {
    g_autoptr(GString) contents = file_read(path, max_bytes, error);
    if (contents && (!check_utf8(contents->str, error) || !text_decode(contents, error))) {
        (void)FAIL_AT(error, "%s: ", path);
        return NULL;
    }
    return g_steal_pointer(&contents);
}

bool write_all(int descriptor, const void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(descriptor, (const char *)bytes + done, length - done);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += (size_t)MAX(written, 0);
    }
    return true;
}

static bool write_through(const char *path, const GString *contents, GError **error) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    const bool written = descriptor >= 0 && write_all(descriptor, contents->str, contents->len);
    const int cause = errno;
    if (descriptor >= 0) {
        close(descriptor);
    }
    return written || FAIL(error, "cannot write %s: %s", path, g_strerror(cause));
}

bool file_replace(const char *path, const GString *contents, GError **error) {
    struct stat status;
    const bool exists = lstat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return write_through(path, contents, error);
    }
    const int mode = exists ? (int)(status.st_mode & 0777) : 0666;
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, contents->str, (gssize)contents->len,
                                    G_FILE_SET_CONTENTS_CONSISTENT, mode, &cause) ||
           FAIL(error, "cannot write %s: %s", path, cause->message);
}

bool file_append(const char *path, const char *text, GError **error) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return FAIL(error, "cannot write %s: %s", path, g_strerror(errno));
    }
    const off_t old_length = lseek(descriptor, 0, SEEK_END);
    if (write_all(descriptor, text, strlen(text))) {
        close(descriptor);
        return true;
    }
    const int cause = errno;
    const bool undone = ftruncate(descriptor, old_length) == 0;
    close(descriptor);
    return FAIL(error, "cannot write %s: %s%s", path, g_strerror(cause),
                undone ? "" : "; its last line is torn");
}

Text text_sha256(const GString *contents) {
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, contents->str, (gssize)contents->len);
    return text_of(digest);
}

Text file_stamp(const char *path) {
    struct stat status = {0};
    stat(path, &status);
    return text_format("%lld %lld.%ld", (long long)status.st_size, (long long)status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec);
}

Text file_sha256(const char *path) {
    g_autoptr(GMappedFile) file = file_exists(path) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (!file) {
        return NULL;
    }
    g_autofree char *digest = g_compute_checksum_for_data(
        G_CHECKSUM_SHA256, (const guchar *)g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
    return text_of(digest);
}

bool folder_create(const char *path, GError **error) {
    return g_mkdir_with_parents(path, 0777) == 0 ||
           FAIL(error, "cannot create the folder %s: %s", path, g_strerror(errno));
}

Text folder_temporary(GError **error) {
    g_autofree char *path = g_dir_make_tmp("pipebench-XXXXXX", error);
    if (!path) {
        return NULL;
    }
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return text_of(absolute);
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED, int type,
                        struct FTW *place G_GNUC_UNUSED) {
    /* A program may have made a folder that cannot be listed. */
    if (type == FTW_DNR && chmod(path, 0700) == 0 && access(path, R_OK) == 0) {
        folder_remove(path);
    }
    (void)remove(path);
    return 0;
}

void folder_remove(const char *path) {
    enum { MOST_OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
