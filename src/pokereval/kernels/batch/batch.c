#include "batch/batch.h"

#include "simd/columns.h"
#include "batch/rows.h"

/* Each of the three arrays may be as wide as the largest hand. */
enum { MAX_COLUMNS = 3 * PE_MAX_CARDS };

typedef struct {
    pe_column *columns; /* hole cards, board, markers */
    int holes, boards, markers, count;
    bool has_gaps;
} block;

static int width_of(const block *b) { return b->holes + b->boards + b->markers; }

static int first_bad_cards(const pe_deck *deck, const block *b) {
    pe_column flags;
    if (deck->is_sparse) memset(flags, 1, sizeof flags); /* The kernel knows only the deck's lowest and highest. */
    else if (!pe_kernels->find_suspects(deck, b->columns, width_of(b), b->has_gaps, pe_round_lanes(b->count), flags))
        return b->count;
    /* The flagged lanes are checked in full, because a deck may have two of the repeated card. */
    for (int lane = 0; lane < b->count; lane++) {
        if (!flags[lane]) continue;
        uint8_t cards[MAX_COLUMNS];
        pe_read_lane(b->columns, width_of(b), lane, cards);
        if (pe_first_bad_card(deck, cards, width_of(b)) >= 0) return lane;
        if (!b->has_gaps && memchr(cards, PE_MISSING, (size_t)width_of(b))) return lane;
    }
    return b->count;
}

static void count_present(pe_column *PE_RESTRICT columns, int width, int lanes, uint8_t *PE_RESTRICT counts) {
    memset(counts, 0, PE_LANES);
    for (int i = 0; i < width; i++)
        for (int lane = 0; lane < lanes; lane++) counts[lane] += columns[i][lane] != PE_MISSING;
}

static bool counts_fit(const pe_batch *batch, int holes, int boards, int markers) {
    if (batch->ranking) return holes + boards > 0;
    return pe_counts_fit(batch->game, batch->side, holes, boards) && markers <= batch->game->marker_size;
}

static int first_bad_count(const pe_batch *batch, const block *b) {
    if (!b->has_gaps) return counts_fit(batch, b->holes, b->boards, b->markers) ? b->count : 0;
    pe_column holes, boards, markers;
    count_present(b->columns, b->holes, b->count, holes);
    count_present(b->columns + b->holes, b->boards, b->count, boards);
    count_present(b->columns + b->holes + b->boards, b->markers, b->count, markers);
    int lane = 0;
    while (lane < b->count && counts_fit(batch, holes[lane], boards[lane], markers[lane])) lane++;
    return lane;
}

/* Several boards must all be on the same street. */
static int first_uneven_boards(const pe_game *game, const block *b) {
    if (!game || game->board_count == 1 || !b->boards) return b->count;
    if (b->boards != game->board_size) return 0;
    int size = b->boards / game->board_count, good = b->count;
    pe_column first, other;
    for (int board = 1; b->has_gaps && board < game->board_count; board++) {
        count_present(b->columns + b->holes, size, b->count, first);
        count_present(b->columns + b->holes + board * size, size, b->count, other);
        for (int lane = 0; lane < good; lane++)
            if (first[lane] != other[lane]) good = lane;
    }
    return good;
}

static int first_misplaced(const pe_batch *batch, const block *b, int good) {
    for (int lane = 0; batch->exposed_count && lane < good; lane++) {
        uint8_t hole[PE_MAX_CARDS];
        pe_read_lane(b->columns, b->holes, lane, hole);
        int count = pe_min(b->holes, PE_MAX_HOLE);
        if (pe_misplaced(batch->game, hole, count, batch->exposed, batch->exposed_count) != PE_NONE) return lane;
    }
    return good;
}

static bool has_missing(const block *b) {
    for (int i = 0; b->has_gaps && i < width_of(b); i++)
        if (memchr(b->columns[i], PE_MISSING, (size_t)b->count)) return true;
    return false;
}

static void score_each_lane(const pe_batch *batch, const block *b, uint16_t *values) {
    for (int lane = 0; lane < b->count; lane++) {
        uint8_t cards[MAX_COLUMNS];
        pe_read_lane(b->columns, width_of(b), lane, cards);
        pe_seat seat = pe_make_seat(batch->game, cards, b->holes, batch->has_exposed ? batch->exposed : NULL,
                                    batch->exposed_count);
        seat.own_wilds = batch->own_wilds;
        seat.wild = batch->wild;
        pe_table table = {.board = cards + b->holes,
                          .boards = b->boards,
                          .markers = cards + b->holes + b->boards,
                          .marker_count = b->markers,
                          .exposed = batch->exposed,
                          .exposed_count = batch->exposed_count,
                          .spare_marker = PE_MISSING};
        pe_read_table(batch->game, &table, &seat, 1);
        values[lane] = (uint16_t)pe_score(batch->game, batch->side, &table, &seat, NULL);
    }
}

/* Moves each lane's cards to its first columns, and returns how many columns the longest hand needs. */
static int close_gaps(const block *b, int lanes) {
    int longest = 0;
    for (int lane = 0; lane < lanes; lane++) {
        int held = 0;
        for (int i = 0; i < width_of(b); i++) {
            uint8_t card = b->columns[i][lane];
            b->columns[i][lane] = PE_MISSING;
            if (card != PE_MISSING) b->columns[held++][lane] = card;
        }
        longest = pe_max(longest, held);
    }
    return longest;
}

static void score(const pe_batch *batch, const block *b, uint16_t *values) {
    int lanes = pe_round_lanes(b->count);
    if (batch->ranking) {
        /* Padding can make the arrays together wider than PE_MAX_CARDS. The hand itself fits once its gaps are closed,
           because no deck has more cards than that. */
        pe_columns cards;
        pe_point_at(&cards, b->columns, width_of(b) > PE_MAX_CARDS ? close_gaps(b, lanes) : width_of(b));
        pe_rank_columns(batch->ranking, &cards, lanes, values);
    } else if (batch->game->plain && !batch->own_wilds && !has_missing(b)) {
        pe_plain_columns(batch->side, b->columns, b->holes, b->columns + b->holes, b->boards, lanes, values);
    } else {
        score_each_lane(batch, b, values);
    }
}

static void store(const pe_batch *batch, int64_t first, int count, const uint16_t *values) {
    int64_t pitch;
    if (pe_find_pitch(&batch->shape, &batch->out, &pitch) && pitch == sizeof *values) {
        memcpy(batch->out.data + first * pitch, values, (size_t)count * sizeof *values);
        return;
    }
    int64_t offsets[PE_LANES];
    pe_row_offsets(&batch->shape, &batch->out, first, count, offsets);
    for (int row = 0; row < count; row++) memcpy(batch->out.data + offsets[row], &values[row], sizeof *values);
}

static bool may_have_gaps(const pe_array *array) { return array->width && (array->is_mask || array->has_pad); }

/* Returns the first bad lane, or the block's count if all are good. */
static int check(const pe_batch *batch, const block *b) {
    int good = first_bad_cards(batch->ranking ? &batch->ranking->deck : &batch->game->deck, b);
    good = pe_min(good, pe_min(first_bad_count(batch, b), first_uneven_boards(batch->game, b)));
    return batch->game ? first_misplaced(batch, b, good) : good;
}

/* Loads one array's columns. A byte of 255 that is not padding becomes PE_BAD, so that it cannot pass for a missing
   card. */
static int load(const pe_batch *batch, const pe_array *array, int64_t first, const block *b, pe_column *columns) {
    int width = pe_load_columns(&batch->shape, array, first, b->count, columns);
    for (int i = 0; b->has_gaps && !may_have_gaps(array) && i < width; i++)
        for (int lane = 0; lane < pe_round_lanes(b->count); lane++)
            columns[i][lane] = (uint8_t)pe_min(columns[i][lane], PE_BAD);
    return width;
}

/* Values the commonest batch, which has packed bytes in and packed values out, without making columns. Returns the
   number of rows done. A bad row and the last few rows are left to the general path. */
static int64_t run_packed_rows(const pe_batch *batch, int64_t first, int64_t stop) {
    const pe_array *cards = &batch->hole;
    if (!batch->ranking || batch->board.width || batch->shape.dimensions != 1 || may_have_gaps(cards) ||
        cards->item_size != 1 || cards->card_stride != 1 || !cards->width || cards->strides[0] != cards->width ||
        batch->out.strides[0] != sizeof(uint16_t) || (uintptr_t)batch->out.data % sizeof(uint16_t))
        return 0;
    if (batch->ranking->deck.is_sparse) return 0; /* These kernels check only a card's bounds. */
    const char *start = cards->data + first * cards->width;
    int64_t readable = (cards->end - start - PE_OVERREAD) / cards->width;
    int64_t count = readable < stop - first ? readable : stop - first;
    uint16_t *values = (uint16_t *)batch->out.data + first;
    return (pe_kernels->rank_rows ? pe_kernels->rank_rows : pe_rank_rows)(batch->ranking, (const uint8_t *)start,
                                                                          cards->width, count, values);
}

/* Loads, checks and values one block. Returns its first bad lane, or its count if all are good. */
static int run_block(const pe_batch *batch, int64_t first, block *b, uint16_t *values) {
    b->holes = load(batch, &batch->hole, first, b, b->columns);
    b->boards = load(batch, &batch->board, first, b, b->columns + b->holes);
    b->markers = load(batch, &batch->markers, first, b, b->columns + b->holes + b->boards);
    int good = check(batch, b);
    if (good == b->count) score(batch, b, values);
    return good;
}

int64_t pe_run_batch(const pe_batch *batch, int64_t first, int64_t stop) {
    enum { ALIGNMENT = 64 };
    size_t width = (size_t)(batch->hole.width + batch->board.width + batch->markers.width);
    char *memory = malloc(width * sizeof(pe_column) + ALIGNMENT);
    if (!memory) return PE_NO_MEMORY;
    block b = {.columns = (pe_column *)(memory + ALIGNMENT - (uintptr_t)memory % ALIGNMENT),
               .has_gaps =
                   may_have_gaps(&batch->hole) || may_have_gaps(&batch->board) || may_have_gaps(&batch->markers)};
    int64_t result = PE_ALL_GOOD;
    if (first < stop) first += run_packed_rows(batch, first, stop);
    for (; first < stop; first += b.count) {
        uint16_t values[PE_LANES];
        b.count = stop - first < PE_LANES ? (int)(stop - first) : PE_LANES;
        int good = run_block(batch, first, &b, values);
        if (good < b.count) {
            result = first + good;
            break;
        }
        store(batch, first, b.count, values);
    }
    free(memory);
    return result;
}
