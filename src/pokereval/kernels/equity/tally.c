#include "equity/tally.h"

enum { MAX_DIRECT_OUTCOME_BITS = 12, INITIAL_ROWS = 256 };

/* Returns zeroed cells, or NULL when memory runs out. This avoids calloc, because glibc's skips its quick cache of
   small blocks, which slows a small question. The volatile pointer stops the compiler from merging the two calls into
   calloc. */
static pe_cell *new_cells(size_t count) {
    pe_cell *volatile cells = malloc(count * sizeof(pe_cell));
    return cells ? memset(cells, 0, count * sizeof(pe_cell)) : NULL;
}

static bool allocate_rows(pe_tally *tally, int rows, bool is_hashed) {
    tally->rows = rows, tally->used_rows = 0;
    tally->cells = new_cells((size_t)rows * (size_t)tally->seats);
    tally->codes = is_hashed ? malloc((size_t)rows * sizeof *tally->codes) : NULL;
    for (int row = 0; tally->codes && row < rows; row++) tally->codes[row] = PE_NONE;
    return tally->cells && (tally->codes || !is_hashed);
}

bool pe_start_tally(pe_tally *tally, int seats, int sides) {
    *tally = (pe_tally){.seats = seats, .sides = sides, .void_code = 1};
    for (int side = 0; side < sides; side++) tally->void_code *= seats + 2;
    bool is_hashed = tally->void_code >= PE_MAX_DIRECT_CODES;
    tally->has_memory = allocate_rows(tally, is_hashed ? INITIAL_ROWS : tally->void_code + 1, is_hashed);
    if (seats * sides > MAX_DIRECT_OUTCOME_BITS) return tally->has_memory;
    _Static_assert(sizeof *tally->counts == sizeof(pe_cell), "the counts are allocated as cells");
    tally->outcomes = new_cells((size_t)2 << seats * sides);
    if (!tally->outcomes) return false;
    tally->outcome_count = 1u << seats * sides;
    tally->counts = (uint32_t (*)[4])(tally->outcomes + tally->outcome_count);
    return tally->has_memory;
}

/* Returns the code's row, and gives it one if it has none yet. The table is grown when half full, so a row is always
   free. */
static int find_hashed_row(pe_tally *tally, int code) {
    int row = (int)((uint64_t)((uint32_t)code * 0x9E3779B9u) * (uint64_t)tally->rows >> 32);
    while (tally->codes[row] != code && tally->codes[row] != PE_NONE) row = (row + 1) & (tally->rows - 1);
    tally->used_rows += tally->codes[row] == PE_NONE;
    tally->codes[row] = code;
    return row;
}

static void grow_rows(pe_tally *tally) {
    pe_cell *cells = tally->cells;
    int *codes = tally->codes, rows = tally->rows, seats = tally->seats;
    tally->has_memory = allocate_rows(tally, 2 * rows, true);
    for (int row = 0; tally->has_memory && row < rows; row++) {
        if (codes[row] == PE_NONE) continue;
        memcpy(tally->cells + find_hashed_row(tally, codes[row]) * seats, cells + row * seats,
               (size_t)seats * sizeof *cells);
    }
    if (!tally->has_memory) tally->rows = 0;
    free(cells), free(codes);
}

void pe_add_to_cell(pe_tally *tally, int code, int seat, pe_cell cell) {
    if (PE_UNLIKELY(tally->has_memory && 2 * tally->used_rows > tally->rows)) grow_rows(tally);
    if (PE_UNLIKELY(!tally->has_memory)) return;
    pe_cell *total = &tally->cells[(tally->codes ? find_hashed_row(tally, code) : code) * tally->seats + seat];
    total->weight += cell.weight, total->square += cell.square;
}

void pe_add_to_all_seats(pe_tally *tally, uint64_t outcome, pe_cell cell) {
    int codes[PE_MAX_SEATS] = {0}, seats = tally->seats;
    for (int side = 0, unit = 1; side < tally->sides; side++, unit *= seats + 2) {
        uint32_t winners = (uint32_t)(outcome >> side * seats) & ((1u << seats) - 1);
        int digit = winners ? pe_count_bits(winners) : seats + 1;
        for (uint32_t left = winners ? winners : (1u << seats) - 1; left; left &= left - 1)
            codes[pe_lowest_bit(left)] += digit * unit;
    }
    for (int seat = 0; seat < seats; seat++) pe_add_to_cell(tally, codes[seat], seat, cell);
}

bool pe_finish_tally(pe_tally *tally) {
    for (uint32_t outcome = 0; outcome < tally->outcome_count; outcome++) {
        const uint32_t *parts = tally->counts[outcome];
        double deals = (double)((uint64_t)parts[0] + parts[1] + parts[2] + parts[3]);
        if (deals > 0) pe_add_outcome(tally, outcome, deals, deals);
        if (tally->outcomes[outcome].weight > 0) pe_add_to_all_seats(tally, outcome, tally->outcomes[outcome]);
    }
    return tally->has_memory;
}

void pe_free_tally(pe_tally *tally) { free(tally->cells), free(tally->codes), free(tally->outcomes); }
