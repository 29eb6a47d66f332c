#include "bench/compare/bytecodes.h"

void add_bytecode_counts(const Run *run) {
    FOR_EACH (const Profile, profile, run->profiles) {
        FOR_EACH (const ProfileSize, size, profile->sizes) {
            if (profile->unit == UNIT_BYTECODES && size->n <= INT32_MAX &&
                count_or_unknown(size->total) > 0) {
                PUSH(CountRow, run->counts,
                     {.solver = profile->solver,
                      .board = profile->board,
                      .n = (int32_t)size->n,
                      .status = STATUS_OK,
                      .instructions = count_or_unknown(size->total),
                      .cache_misses = UNKNOWN_COUNT,
                      .branch_misses = UNKNOWN_COUNT,
                      .nodes = size->nodes});
            }
        }
    }
}
