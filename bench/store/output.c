#include "bench/store/output.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/store/raw_files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A ledger has a line "SHA-256 NAME" for each version of each file that pipebench has written. */
#define FOLDER_LEDGER ".written"
/* A published study comes with this one. It is only read, so that a report changes no file of a checkout. */
#define PUBLISHED_LEDGER ".published"
/* Files at paths of the user's choice have a ledger beside them, and so are never taken for a run's files. */
#define NAMED_LEDGER ".pipebench-written"

/* Where an output goes, and where it is recorded. */
typedef struct {
    Text path;
    Text name; /* Its ledger knows it by this name. */
    Text ledger;
} Place;

static Place place_of(Output output) {
    if (output.kind == OUTPUT_IN_FOLDER) {
        return (Place){.path = path_join(output.folder, output.path),
                       .name = text_of(output.path),
                       .ledger = path_join(output.folder, FOLDER_LEDGER)};
    }
    const Text target = path_resolved(output.path);
    return (Place){.path = text_of(output.path),
                   .name = path_name(target),
                   .ledger = path_join(path_folder(target), NAMED_LEDGER)};
}

static Text ledger_line(Text digest, Text name) {
    return text_format("%s %s\n", digest, name);
}

static bool ledger_has(const char *path, Text digest, Text name) {
    g_autoptr(GString) ledger = file_read(path, RUN_FILE_MAX_BYTES, NULL);
    if (!ledger) {
        return false;
    }
    /* Git for Windows gives a checked-out ledger these line ends. */
    g_string_replace(ledger, "\r\n", "\n", 0);
    return strstr(ledger->str, ledger_line(digest, name)) != NULL;
}

bool output_is_unchanged(Output output) {
    const Place place = place_of(output);
    const Text digest = file_sha256(place.path);
    if (!digest) {
        return false;
    }
    return ledger_has(place.ledger, digest, place.name) ||
           (output.folder && ledger_has(path_join(output.folder, PUBLISHED_LEDGER), digest, place.name));
}

static bool is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

/* Copies a file to NAME.edited.EXTENSION, or to the first free name after that. */
static bool set_aside(const char *path, GError **error) {
    const Text stem = path_stem(path);
    const char *extension = path_name(path) + strlen(stem);
    const Text start = path_join(path_folder(path), stem);
    Text copy = text_format("%s.edited%s", start, extension);
    for (int32_t number = 2; is_taken(copy); number++) {
        copy = text_format("%s.edited-%d%s", start, number, extension);
    }
    g_autoptr(GString) contents = file_read(path, RUN_FILE_MAX_BYTES, error);
    if (!contents || !file_replace(copy, contents, error)) {
        return false;
    }
    print_notice(text_format("an edited file had to be replaced; your version is kept as %s", copy));
    return true;
}

/* Whether anything could be lost by writing there. A device and an empty file hold nothing. */
static bool holds_data(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

/* Applies the rule to what is at the output's place. */
static bool make_way(Output output, const char *path, GError **error) {
    /* Only measuring asks for a raw file by its name in the run's folder. */
    const bool is_measuring = output.kind == OUTPUT_IN_FOLDER && is_raw_name(output.path);
    if (!is_measuring && is_raw_file(path)) {
        return FAIL_INPUT(error, "%s is a raw file of a run, and is never replaced", path);
    }
    if (output.kind == OUTPUT_FIGURE || !holds_data(path) || output_is_unchanged(output)) {
        return true;
    }
    if (output.kind == OUTPUT_NAMED) {
        return FAIL_INPUT(
            error, "%s holds text that pipebench did not write there; name another file, or remove it", path);
    }
    return set_aside(path, error);
}

static bool record(Output output, const Place *place, Text digest, GError **error) {
    const bool is_device = g_file_test(place->path, G_FILE_TEST_EXISTS) && !file_exists(place->path);
    if (output.kind == OUTPUT_FIGURE || is_device || ledger_has(place->ledger, digest, place->name)) {
        return true;
    }
    return file_append(place->ledger, ledger_line(digest, place->name), error);
}

bool output_write(Output output, const GString *contents, GError **error) {
    const Place place = place_of(output);
    const Text digest = text_sha256(contents);
    if (text_equal(file_sha256(place.path), digest)) {
        return record(output, &place, digest, error);
    }
    /* The record comes first, so that a kill never leaves a file of ours that looks like an edit. */
    return make_way(output, place.path, error) && record(output, &place, digest, error) &&
           file_replace(place.path, contents, error);
}

bool output_remove(Output output, GError **error) {
    const Text path = place_of(output).path;
    if (!file_exists(path)) {
        return true;
    }
    return make_way(output, path, error) &&
           (unlink(path) == 0 || FAIL(error, "cannot remove %s: %s", path, g_strerror(errno)));
}
