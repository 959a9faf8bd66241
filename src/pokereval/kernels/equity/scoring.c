#include "equity/scoring.h"

#include "simd/columns.h"

/* The mark_winners kernel fits the winners of this many sides in one word. */
enum { SIDES_PER_WORD = 3 };
_Static_assert(SIDES_PER_WORD *PE_MAX_SEATS <= 32 && PE_MAX_SIDES <= 2 * SIDES_PER_WORD, "an outcome is two words");

/* Values the deals one at a time, by the general rules that serve any game. */
static void score_each_lane(const pe_spot *spot, pe_column *columns, int count, pe_seat_values *values, bool *is_void) {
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
            for (int i = 0; i < spot->contender_count; i++) {
                const pe_seat *seat = &seats[spot->contenders[i]];
                values[side][i][lane] =
                    (uint16_t)(lane < count ? pe_score(spot->game, &spot->game->sides[side], &table, seat, NULL) : 0);
            }
    }
}

/* Returns the factor that corrects a deal's weight for markers that are redealt until their ranks differ. They were
   dealt like any other cards, so a deal in which one repeats a rank gets 0. Otherwise, each such marker had a chance of
   one over the number of cards of the ranks that were still allowed. */
static double distinct_marker_weight(const pe_spot *spot, pe_column *columns, int lane) {
    int left[PE_RANKS + 1] = {0}, allowed = spot->stub_size;
    uint64_t ranks = 0, to_draw = 0; /* `to_draw` has a bit for each such marker that the spot leaves unknown. */
    for (int i = 0; i < spot->stub_size; i++) left[spot->stub[i] >> 2]++;
    for (int place = 0; place < spot->width; place++) {
        int marker = place - spot->marker_at;
        if (spot->cards[place] != PE_MISSING) continue;
        if (0 <= marker && marker < spot->markers && (uint64_t)spot->distinct_markers >> marker & 1)
            to_draw |= pe_bit(marker);
        else left[columns[place][lane] >> 2]--, allowed--;
    }
    double weight = 1;
    /* The known markers are taken first, and then those that were drawn. */
    for (int drawn = 0; drawn < 2; drawn++) {
        for (int i = 0; i < spot->markers; i++) {
            int rank = columns[spot->marker_at + i][lane] >> 2;
            if (!((uint64_t)spot->distinct_markers >> i & 1) || (int)(to_draw >> i & 1) != drawn) continue;
            if (ranks >> rank & 1) {
                if (drawn) return 0;
                continue;
            }
            if (drawn) weight /= allowed;
            ranks |= pe_bit(rank);
            allowed -= left[rank];
        }
    }
    return weight;
}

static void count_outcomes(const uint32_t *outcomes, int count, pe_tally *tally) {
    uint32_t (*counts)[4] = tally->counts;
    int lane = 0;
    for (; counts && lane + 4 <= count; lane += 4) {
        PE_REPEAT(part, 4, counts[outcomes[lane + part]][part]++);
    }
    for (; lane < count; lane++) pe_add_outcome(tally, outcomes[lane], 1, 1);
}

/* Writes each contender's value on each side. `is_void` is written only for a game that is not plain. */
static void score_deals(const pe_spot *spot, pe_column *columns, int count, pe_seat_values *values, bool *is_void) {
    const pe_game *game = spot->game;
    int lanes = pe_round_lanes(count);
    for (int seat = 1; spot->common_at != PE_NONE && seat < spot->seat_count; seat++)
        memcpy(columns[spot->seat_at[seat] + spot->seats[seat].count - 1], columns[spot->common_at], (size_t)lanes);
    if (!game->plain) score_each_lane(spot, columns, count, values, is_void);
    for (int side = 0; game->plain && side < game->side_count; side++) {
        for (int i = 0; i < spot->contender_count; i++) {
            int seat = spot->contenders[i];
            pe_plain_columns(&game->sides[side], columns + spot->seat_at[seat], spot->seats[seat].count,
                             columns + spot->board_at, spot->boards, lanes, values[side][i]);
        }
    }
}

/* Adds the deals to a tally that counts hand values in place of winners. */
static void count_values(const pe_spot *spot, pe_deal_block *block, int count, const double *weights, pe_tally *tally) {
    const int side = tally->value_side;
    bool is_void[PE_LANES], is_board_complete = true;
    for (int i = 0; i < spot->boards; i++) is_board_complete &= block->columns[spot->board_at + i][0] != PE_MISSING;
    if (is_board_complete) score_deals(spot, block->columns, count, block->values, is_void);
    else score_each_lane(spot, block->columns, count, block->values, is_void);
    for (int lane = 0; lane < count; lane++) {
        double weight = weights ? weights[lane] : 1;
        if (spot->distinct_markers) weight *= distinct_marker_weight(spot, block->columns, lane);
        tally->by_value[block->values[side][0][lane]] += weight;
    }
}

void pe_tally_deals(const pe_spot *spot, pe_deal_block *block, int count, const double *weights, pe_tally *tally,
                    pe_clusters *clusters) {
    if (tally->by_value) {
        count_values(spot, block, count, weights, tally);
        return;
    }
    const pe_game *game = spot->game;
    const int lanes = pe_round_lanes(count), seats = spot->contender_count;
    const bool is_unweighted = !weights && !spot->distinct_markers && !game->void_cards;
    const bool has_two_words = game->side_count > SIDES_PER_WORD;
    pe_column *columns = block->columns;
    pe_seat_values *values = block->values;
    uint32_t outcomes[2][PE_LANES];
    bool is_void[PE_LANES];
    score_deals(spot, columns, count, values, is_void);
    if (is_unweighted && seats == 2 && game->side_count == 1 && count == lanes) {
        int counts[4] = {0};
        pe_kernels->count_heads_up(values[0][0], values[0][1], lanes, counts, clusters ? clusters->points : NULL);
        if (clusters) clusters->by_points = true;
        for (int outcome = 0; outcome < 4; outcome++) tally->counts[outcome][0] += (uint32_t)counts[outcome];
        return;
    }
    for (int side = 0; side < game->side_count; side++) {
        uint32_t *word = outcomes[side / SIDES_PER_WORD];
        if (side % SIDES_PER_WORD == 0) memset(word, 0, (size_t)lanes * sizeof *word);
        pe_kernels->mark_winners(values[side], seats, side % SIDES_PER_WORD * seats, lanes, word);
    }
    if (clusters) pe_add_to_clusters(clusters, seats, game->side_count, outcomes[0], lanes);
    if (is_unweighted && !has_two_words) {
        count_outcomes(outcomes[0], count, tally);
        return;
    }
    for (int lane = 0; lane < count; lane++) {
        uint64_t outcome =
            outcomes[0][lane] | (has_two_words ? (uint64_t)outcomes[1][lane] << SIDES_PER_WORD * seats : 0);
        double weight = weights ? weights[lane] : 1;
        if (spot->distinct_markers) weight *= distinct_marker_weight(spot, columns, lane);
        if (!game->void_cards || !is_void[lane]) {
            pe_add_outcome(tally, outcome, weight, weight * weight);
            continue;
        }
        for (int seat = 0; seat < seats; seat++)
            pe_add_to_cell(tally, tally->void_code, seat, (pe_cell){weight, weight * weight});
    }
}

void pe_tally_only_deal(const pe_spot *spot, pe_tally *tally) {
    uint64_t outcome = 0;
    for (int side = 0; side < spot->game->side_count; side++) {
        uint64_t winners = 0;
        for (int i = 0, best = 1; i < spot->contender_count; i++) {
            const int seat = spot->contenders[i];
            int value = pe_plain_score(&spot->game->sides[side], spot->cards + spot->seat_at[seat],
                                       spot->seats[seat].count, spot->cards + spot->board_at, spot->boards);
            if (value > best) winners = 0, best = value;
            if (value == best) winners |= pe_bit(i);
        }
        outcome |= winners << side * spot->contender_count;
    }
    pe_add_to_all_seats(tally, outcome, (pe_cell){1, 1});
}
