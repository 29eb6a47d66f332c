#include "bench/pipes/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    FILE *stream = length > 0 ? fmemopen((void *)bytes, length, "rb") : NULL;
    if (!stream) {
        return 0;
    }
    g_auto(BoardFile) file = {0};
    g_autoptr(GError) error = NULL;
    const bool parsed = board_file_parse(stream, "fuzz", &file, &error);
    g_assert(parsed ? file.boards->len > 0 : error != NULL);
    FOR_EACH (const Board, board, file.boards) {
        g_assert(!parsed || (board->n >= BOARD_MIN_N && !board->walls[0] && !board->walls[1]));
    }
    return fclose(stream);
}
