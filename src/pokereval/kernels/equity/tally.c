#include "equity/tally.h"

#include "equity/clusters.h"
#include "simd/columns.h"

enum { DIRECT_BITS = 12 };
_Static_assert(PE_MAX_SIDES *PE_MAX_SEATS < 32, "an outcome is a 32-bit word");

bool pe_start_tally(pe_tally *tally, int seats, int sides) {
    *tally = (pe_tally){.seats = seats, .sides = sides, .codes = 1};
    for (int side = 0; side < sides; side++) tally->codes *= seats + 2;
    tally->codes++; /* for a void deal */
    tally->outcome_count = seats * sides <= DIRECT_BITS ? 1u << seats * sides : 0;
    _Static_assert(sizeof *tally->counts == sizeof(pe_cell), "the counts are allocated as cells");
    tally->cell_count = seats * tally->codes + seats + 1;
    tally->cells = calloc((size_t)tally->cell_count + 2 * tally->outcome_count, sizeof(pe_cell));
    if (tally->cells) tally->clusters = tally->cells + seats * tally->codes;
    if (tally->cells && tally->outcome_count) {
        tally->outcomes = tally->cells + tally->cell_count;
        tally->counts = (uint32_t (*)[4])(tally->outcomes + tally->outcome_count);
    }
    return tally->cells;
}

void pe_add_to_cells(pe_tally *tally, uint32_t outcome, pe_cell cell) {
    int codes[PE_MAX_SEATS] = {0}, seats = tally->seats;
    for (int side = 0, unit = 1; side < tally->sides; side++, unit *= seats + 2) {
        uint32_t winners = outcome >> side * seats & ((1u << seats) - 1);
        int digit = winners ? pe_count_bits(winners) : seats + 1;
        for (uint32_t left = winners ? winners : (1u << seats) - 1; left; left &= left - 1)
            codes[pe_lowest_bit(left)] += digit * unit;
    }
    for (int seat = 0; seat < seats; seat++) {
        pe_cell *total = &tally->cells[seat * tally->codes + codes[seat]];
        total->weight += cell.weight;
        total->square += cell.square;
    }
}

static void add_void(pe_tally *tally, pe_cell cell) {
    for (int seat = 1; seat <= tally->seats; seat++) {
        tally->cells[seat * tally->codes - 1].weight += cell.weight;
        tally->cells[seat * tally->codes - 1].square += cell.square;
    }
}

void pe_finish_tally(pe_tally *tally) {
    for (uint32_t outcome = 0; outcome < tally->outcome_count; outcome++) {
        const uint32_t *parts = tally->counts[outcome];
        double deals = (double)((uint64_t)parts[0] + parts[1] + parts[2] + parts[3]);
        pe_add_outcome(tally, outcome, deals, deals);
        if (tally->outcomes[outcome].weight > 0) pe_add_to_cells(tally, outcome, tally->outcomes[outcome]);
    }
}

void pe_free_tally(pe_tally *tally) { free(tally->cells); }

typedef uint16_t seat_values[PE_MAX_SEATS][PE_LANES];

static void score_each_lane(const pe_spot *spot, pe_column *columns, int count, seat_values *values, bool *is_void) {
    uint8_t cards[PE_MAX_PLACES];
    pe_seat seats[PE_MAX_SEATS];
    for (int i = 0; i < spot->seat_count; i++) seats[i] = spot->seats[i], seats[i].cards = cards + spot->seat_at[i];
    pe_table table = {.board = cards + spot->board_at,
                      .boards = spot->boards,
                      .markers = cards + spot->marker_at,
                      .marker_count = spot->markers,
                      .exposed = spot->exposed,
                      .exposed_count = spot->exposed_count};
    for (int lane = 0; lane < pe_round_lanes(count); lane++) {
        if (lane < count) {
            pe_read_lane(columns, spot->width, lane, cards);
            table.spare_marker = spot->spare_at == PE_NONE ? PE_MISSING : cards[spot->spare_at];
            pe_read_table(spot->game, &table, seats, spot->seat_count);
            is_void[lane] = table.is_void;
        }
        for (int side = 0; side < spot->game->side_count; side++)
            for (int i = 0; i < spot->seat_count; i++)
                values[side][i][lane] =
                    (uint16_t)(lane < count ? pe_score(spot->game, &spot->game->sides[side], &table, &seats[i], NULL)
                                            : 0);
    }
}

/* Markers that are redealt until they differ in rank each come from fewer cards than an ordinary draw does. */
static double distinct_marker_weight(const pe_spot *spot, pe_column *columns, int lane) {
    int left[PE_RANKS + 1] = {0}, open = spot->stub_size;
    uint64_t ranks = 0, later = 0; /* `later` has a bit for each of these markers that is still to be drawn */
    for (int i = 0; i < spot->stub_size; i++) left[spot->stub[i] >> 2]++;
    for (int place = 0; place < spot->width; place++) {
        int marker = place - spot->marker_at;
        if (spot->cards[place] != PE_MISSING) continue;
        if (0 <= marker && marker < spot->markers && (uint64_t)spot->distinct_markers >> marker & 1)
            later |= pe_bit(marker);
        else left[columns[place][lane] >> 2]--, open--;
    }
    double weight = 1;
    for (int drawn = 0; drawn < 2; drawn++) {
        for (int i = 0; i < spot->markers; i++) {
            int rank = columns[spot->marker_at + i][lane] >> 2;
            if (!((uint64_t)spot->distinct_markers >> i & 1) || (int)(later >> i & 1) != drawn) continue;
            if (ranks >> rank & 1) {
                if (drawn) return 0;
                continue;
            }
            if (drawn) weight /= open;
            ranks |= pe_bit(rank);
            open -= left[rank];
        }
    }
    return weight;
}

static void count_outcomes(const uint32_t *outcomes, int count, pe_tally *tally) {
    uint32_t (*counts)[4] = tally->counts;
    int lane = 0;
    for (; counts && lane + 4 <= count; lane += 4) {
        PE_UNROLL
        for (int part = 0; part < 4; part++) counts[outcomes[lane + part]][part]++;
    }
    for (; lane < count; lane++) pe_add_outcome(tally, outcomes[lane], 1, 1);
}

static void score_deals(const pe_spot *spot, pe_column *columns, int count, seat_values *values, bool *is_void) {
    const pe_game *game = spot->game;
    int lanes = pe_round_lanes(count);
    for (int seat = 1; spot->common_at != PE_NONE && seat < spot->seat_count; seat++)
        memcpy(columns[spot->seat_at[seat] + spot->seats[seat].count - 1], columns[spot->common_at], (size_t)lanes);
    if (!game->plain) score_each_lane(spot, columns, count, values, is_void);
    for (int side = 0; game->plain && side < game->side_count; side++)
        for (int seat = 0; seat < spot->seat_count; seat++)
            pe_plain_columns(game, &game->sides[side], columns + spot->seat_at[seat], spot->seats[seat].count,
                             columns + spot->board_at, spot->boards, lanes, values[side][seat]);
}

void pe_tally_deals(const pe_spot *spot, pe_column *columns, int count, const double *weights, pe_tally *tally,
                    pe_clusters *clusters) {
    const pe_game *game = spot->game;
    const int lanes = pe_round_lanes(count);
    const bool all_alike = !weights && !spot->distinct_markers && !game->void_cards;
    seat_values values[PE_MAX_SIDES];
    uint32_t outcomes[PE_LANES];
    bool is_void[PE_LANES];
    score_deals(spot, columns, count, values, is_void);
    if (all_alike && spot->seat_count == 2 && game->side_count == 1 && count == lanes) {
        int counts[4] = {0};
        pe_kernels->count_heads_up(values[0][0], values[0][1], lanes, counts, clusters ? clusters->points : NULL);
        if (clusters) clusters->by_points = true;
        for (int outcome = 0; outcome < 4; outcome++) tally->counts[outcome][0] += (uint32_t)counts[outcome];
        return;
    }
    memset(outcomes, 0, (size_t)lanes * sizeof *outcomes);
    for (int side = 0; side < game->side_count; side++)
        pe_kernels->mark_winners(values[side], spot->seat_count, side * spot->seat_count, lanes, outcomes);
    if (clusters) pe_add_board(clusters, spot->seat_count, outcomes, lanes);
    if (all_alike) {
        count_outcomes(outcomes, count, tally);
        return;
    }
    for (int lane = 0; lane < count; lane++) {
        double weight = weights ? weights[lane] : 1;
        if (spot->distinct_markers) weight *= distinct_marker_weight(spot, columns, lane);
        if (game->void_cards && is_void[lane]) add_void(tally, (pe_cell){weight, weight * weight});
        else pe_add_outcome(tally, outcomes[lane], weight, weight * weight);
    }
}
