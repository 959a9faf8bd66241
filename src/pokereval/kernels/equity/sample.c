#include "equity/sample.h"

/* Nanoseconds: for a joint attempt that fails, and for each range in one that is kept or when they draw in turn. */
static const double attempt_cost = 4, kept_cost = 4, turn_cost = 120;
/* Below this, throwing clashes away costs more than weighting does. */
static const double least_success = 0.004;
/* A stream is the least that a call deals, so it is shorter in games that are slow to value. */
static const double longest_stream_seconds = 2e-4;

/* Hands that have been drawn but not yet dealt, as indexes into the stub: two columns for each range. */
typedef struct {
    int count;
    uint8_t columns[2 * PE_MAX_SEATS][2 * PE_LANES];
} spare_hands;

/* Say that hands cost H and a board B, and that luck adds R times as much variance as the hands do. With k boards, the
   variance in a given time goes as (1 + R / k) * (H + k * B), which is least where k * k = R * H / B. */
static int best_boards(const pe_spot *spot, double hands_cost) {
    static const double luck_by_cards_to_come[] = {0, 0.5, 1.2, 3, 6, 10};
    double luck = luck_by_cards_to_come[pe_min(pe_cards_to_come(spot), PE_HAND_SIZE)];
    int boards = 1;
    while (boards < PE_MOST_BOARDS && boards * (boards + 1) * spot->deal_nanoseconds < luck * hands_cost) boards++;
    return boards;
}

bool pe_start_sampler(pe_sampler *sampler, const pe_spot *spot, bool may_cluster) {
    sampler->spot = spot, sampler->pickers = pe_new_pickers(spot->ranges, spot->range_count);
    if (!sampler->pickers) return false;
    for (int seat = 0; seat < spot->range_count; seat++) {
        const pe_range *range = spot->ranges[seat];
        for (int i = 0; i < range->count; i++) {
            sampler->stub_indexes[seat][i][0] = spot->stub_index[range->low[i]];
            sampler->stub_indexes[seat][i][1] = spot->stub_index[range->high[i]];
        }
    }
    double success = spot->range_count > 1 ? pe_joint_success(sampler->pickers, spot->range_count) : 1;
    sampler->in_turn = success < least_success;
    double hands_cost = sampler->in_turn ? spot->range_count * turn_cost
                                         : spot->range_count * kept_cost + (1 / success - 1) * attempt_cost;
    sampler->boards = may_cluster && spot->by_combos ? best_boards(spot, hands_cost) : 1;
    if (sampler->boards > 1) pe_list_shares(&sampler->shares, spot->seat_count);
    sampler->seconds = (spot->deal_nanoseconds + hands_cost / sampler->boards) * 1e-9;
    sampler->stream_deals = 4 * PE_LANES * sampler->boards;
    while (sampler->stream_deals > PE_LANE_STEP * sampler->boards &&
           sampler->stream_deals * sampler->seconds > longest_stream_seconds)
        sampler->stream_deals /= 4;
    return true;
}

static void draw_jointly(const pe_sampler *sampler, pe_lane_random *random, spare_hands *spare, int lanes,
                         uint8_t *const *columns) {
    const pe_spot *spot = sampler->spot;
    while (spare->count < lanes) {
        uint16_t picks[PE_MAX_SEATS][PE_LANES];
        int kept = pe_draw_jointly(sampler->pickers, spot->range_count, random, picks);
        for (int seat = 0; seat < spot->range_count; seat++) {
            const uint8_t (*indexes)[2] = sampler->stub_indexes[seat];
            uint8_t *lows = spare->columns[2 * seat] + spare->count,
                    *highs = spare->columns[2 * seat + 1] + spare->count;
            PE_UNROLL
            for (int i = 0; i < kept; i++) {
                const uint8_t *pair = indexes[picks[seat][i]];
                lows[i] = pair[0], highs[i] = pair[1];
            }
        }
        spare->count += kept;
    }
    spare->count -= lanes;
    for (int i = 0; i < 2 * spot->range_count; i++) memcpy(columns[i], spare->columns[i] + spare->count, (size_t)lanes);
}

static void draw_in_turn(const pe_sampler *sampler, pe_random *random, int lanes, uint8_t *const *columns,
                         double *weights) {
    const pe_spot *spot = sampler->spot;
    for (int lane = 0; lane < lanes; lane++) {
        int picks[PE_MAX_SEATS];
        weights[lane] = pe_draw_in_turn(sampler->pickers, spot->range_count, random, picks);
        /* A dead end weighs nothing, but its lane still needs distinct cards. */
        bool dead_end = weights[lane] == 0;
        for (int i = 0; i < spot->range_count; i++) {
            for (int j = 0; j < 2; j++)
                columns[2 * i + j][lane] = dead_end ? (uint8_t)(2 * i + j) : sampler->stub_indexes[i][picks[i]][j];
        }
    }
}

/* The deals in progress, a column for each place. */
typedef struct {
    pe_column columns[PE_MAX_PLACES];
    uint8_t *unknown[PE_MAX_CARDS]; /* The first `taken` of these columns are the ranges', and `drawn` more follow. */
    int taken, drawn, lanes;
    double *weights; /* NULL when all are 1 */
    pe_lane_random random;
} deals;

static void lay_out(deals *d, const pe_spot *spot) {
    d->taken = d->drawn = 0;
    for (int place = 0; place < spot->width; place++) memset(d->columns[place], spot->cards[place], PE_LANES);
    for (int i = 0; i < spot->range_count; i++)
        for (int j = 0; j < 2; j++) d->unknown[d->taken++] = d->columns[spot->seat_at[spot->ranges[i]->seat] + j];
    for (int i = 0; i < spot->draw_count; i++)
        for (int j = 0; j < spot->draws[i].count; j++)
            d->unknown[d->taken + d->drawn++] = d->columns[spot->draws[i].places[j]];
}

static void finish_deals(deals *d, const pe_spot *spot, int count, pe_tally *tally, pe_clusters *clusters) {
    pe_kernels->deal(&d->random, spot->stub, spot->stub_size, d->unknown, d->taken, d->drawn, d->lanes);
    pe_tally_deals(spot, d->columns, count, d->weights, tally, clusters);
}

static void finish_clusters(deals *d, const pe_sampler *sampler, pe_tally *tally) {
    pe_column hands[2 * PE_MAX_SEATS]; /* Dealing turns the columns' indexes into cards, so each board needs a copy. */
    pe_clusters clusters = {.shares = &sampler->shares};
    for (int i = 0; i < d->taken; i++) memcpy(hands[i], d->unknown[i], PE_LANES);
    for (int board = 0; board < sampler->boards; board++) {
        for (int i = 0; board && i < d->taken; i++) memcpy(d->unknown[i], hands[i], PE_LANES);
        finish_deals(d, sampler->spot, d->lanes, tally, &clusters);
    }
    pe_tally_clusters(&clusters, sampler->boards, d->lanes, d->weights, tally);
}

void pe_sample(const pe_sampler *sampler, const uint64_t seed[4], uint64_t first, uint64_t stop, pe_tally *tally) {
    const uint64_t stream_deals = (uint64_t)sampler->stream_deals;
    const int lanes = pe_min(sampler->stream_deals / sampler->boards, PE_LANES);
    double weights[PE_LANES];
    spare_hands spare;
    deals d;
    d.lanes = lanes, d.weights = sampler->in_turn ? weights : NULL;
    lay_out(&d, sampler->spot);
    for (uint64_t stream = first / stream_deals; first < stop; stream++) {
        pe_seed_lanes(&d.random, seed, stream);
        spare.count = 0;
        for (; first < stop && first < (stream + 1) * stream_deals; first += (uint64_t)(lanes * sampler->boards)) {
            if (sampler->in_turn) draw_in_turn(sampler, &d.random.scalar, lanes, d.unknown, weights);
            else if (d.taken) draw_jointly(sampler, &d.random, &spare, lanes, d.unknown);
            if (sampler->boards > 1) finish_clusters(&d, sampler, tally);
            else
                finish_deals(&d, sampler->spot, stop - first < (uint64_t)lanes ? (int)(stop - first) : lanes, tally,
                             NULL);
        }
    }
}
