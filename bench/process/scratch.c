#include "bench/process/scratch.h"

#include "bench/base/files.h"
#include "bench/base/units.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <unistd.h>

/* No toolchain needs more room than this for one submission. */
#define ROOM_BYTES (32 * MIB)
enum { BLOCK_BYTES = 4096, MOST_OPEN_FOLDERS = 16 };

static bool fail_for_lack_of_room(int cause, GError **error) {
    return FAIL_AS(ERROR_MACHINE, error,
                   "no room to build and run programs in %s: %s; free some space there, or set TMPDIR",
                   g_get_tmp_dir(), g_strerror(cause));
}

char *scratch_create(const char *parent, GError **error) {
    g_autofree char *path = g_build_filename(parent, "XXXXXX", NULL);
    if (!g_mkdtemp(path)) {
        fail_for_lack_of_room(errno, error);
        return NULL;
    }
    return g_steal_pointer(&path);
}

void scratch_empty(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        folder_remove(path);
    }
}

/* nftw passes no context. */
static _Thread_local int64_t bytes_left;

/* A folder that cannot be listed may hold any amount. */
static int subtract_entry(const char *path G_GNUC_UNUSED, const struct stat *status, int type,
                          struct FTW *place) {
    if (place->level > 0) {
        bytes_left -= type == FTW_NS ? BLOCK_BYTES : MAX(status->st_size, BLOCK_BYTES);
    }
    return bytes_left < 0 || type == FTW_DNR;
}

bool scratch_exceeds(const char *folder, int64_t most_bytes) {
    bytes_left = most_bytes;
    return nftw(folder, subtract_entry, MOST_OPEN_FOLDERS, FTW_PHYS) > 0;
}

bool scratch_check_room(const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, ".room-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, 0600);
    int cause = errno;
    if (descriptor >= 0) {
        unlink(path);
        cause = posix_fallocate(descriptor, 0, ROOM_BYTES);
        close(descriptor);
    }
    return cause == 0 || fail_for_lack_of_room(cause, error);
}
