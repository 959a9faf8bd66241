#include "equity/sampling/sample.h"

#include "equity/draws/later_draws.h"
#include "equity/sampling/combos_in_turn.h"
#include "equity/scoring.h"

/* The nanoseconds that it takes to turn one card of a drawn hand into an index of the stub. */
static const double card_cost = 1;
/* If a smaller fraction of joint attempts than this succeeds, weighting deals is better than throwing clashes away. */
static const double min_success = 0.004;
/* A call deals at least one stream, so streams are made shorter in games that are slow to value. */
static const double max_stream_seconds = 2e-4;

/* Hands that have been drawn but not yet dealt, as indexes into the stub: a column for each card of each range. */
typedef struct {
    int count;
    uint8_t columns[PE_MAX_CARDS][2 * PE_LANES];
    pe_joint_draws latest; /* the hands last drawn, as sets of cards */
} spare_hands;

/* Returns how many boards to deal to each set of hands.

   Say that a set of hands costs H and a board costs B, and that the board's luck adds R times as much variance as the
   hands do. With k boards, the variance after a given time is proportional to (1 + R / k) * (H + k * B), which is
   smallest where k * k = R * H / B. In stud, the seats' own later cards play the part of the board. */
static int choose_board_count(const pe_spot *spot, double hands_cost) {
    static const double luck_by_cards_to_come[] = {0, 0.5, 1.2, 3, 6, 10};
    int to_come = pe_cards_to_come(spot), boards = 1;
    for (int i = 0; !spot->boards && !spot->by_combos && i < spot->draw_count; i++) to_come += spot->draws[i].count;
    double luck = luck_by_cards_to_come[pe_min(to_come, PE_HAND_SIZE)];
    while (boards < PE_MAX_CLUSTER_BOARDS / spot->game->side_count &&
           boards * (boards + 1) * spot->deal_nanoseconds < luck * hands_cost)
        boards++;
    return boards;
}

/* Returns the nanoseconds that it takes to draw one set of hands jointly. An attempt that fails has seldom gone past
   two ranges. */
static double joint_cost(const pe_spot *spot, double success) {
    double kept = 0, failed = 0;
    for (int i = 0; i < spot->range_count; i++) {
        double pick = pe_pick_cost(spot->ranges[i]);
        kept += pick + card_cost * spot->ranges[i]->size, failed += i < 2 ? pick : spot->ranges[i]->bits ? 0 : pick / 8;
    }
    return kept + (1 / success - 1) * failed;
}

/* Returns the most that is worth paying for one set of hands without weights, which is about four times the cost of
   drawing in turn. Only ranges that are not listed come near it. */
static double max_joint_cost(const pe_spot *spot) {
    double cost = 0;
    for (int i = 0; i < spot->range_count; i++) cost += 480 + 128 * pe_pick_cost(spot->ranges[i]);
    return cost;
}

/* Chooses the draw method and sets it up. Returns its nanoseconds for one set of hands, or -1 when memory runs out. */
static double choose_draw_method(pe_sampler *sampler) {
    const pe_spot *spot = sampler->spot;
    double success = spot->range_count > 1 ? pe_joint_success(sampler->pickers, spot->range_count) : 1;
    if (success < 0) return -1;
    if (success >= min_success && joint_cost(spot, success) <= max_joint_cost(spot)) return joint_cost(spot, success);
    if (pe_combos_in_turn_apply(sampler->pickers, spot->range_count)) {
        sampler->draw_method = PE_COMBOS_IN_TURN;
        return spot->range_count * PE_COMBO_IN_TURN_COST;
    }
    sampler->draw_method = PE_IN_TURN;
    return pe_plan_draws_in_turn(&sampler->turns, spot->ranges, spot->range_count) ? sampler->turns.nanoseconds : -1;
}

bool pe_start_sampler(pe_sampler *sampler, const pe_spot *spot, bool may_cluster) {
    sampler->spot = spot, sampler->picker_count = spot->range_count, sampler->draw_method = PE_JOINTLY;
    sampler->pickers = pe_new_pickers(spot->ranges, spot->range_count);
    double hands_cost = sampler->pickers ? choose_draw_method(sampler) : -1;
    if (hands_cost < 0) return false;
    may_cluster &= spot->by_combos || sampler->draw_method == PE_IN_TURN;
    sampler->boards = may_cluster ? choose_board_count(spot, hands_cost) : 1;
    if (sampler->boards > 1) pe_list_shares(&sampler->shares, spot->seat_count);
    const int draws_cost = spot->later_draws ? spot->later_draws->nanoseconds : 0;
    sampler->seconds = (spot->deal_nanoseconds + draws_cost + hands_cost / sampler->boards) * 1e-9;
    sampler->stream_deals = 4 * PE_LANES * sampler->boards;
    while (sampler->stream_deals > PE_LANE_STEP * sampler->boards &&
           sampler->stream_deals * sampler->seconds > max_stream_seconds)
        sampler->stream_deals /= 4;
    return true;
}

void pe_free_sampler(pe_sampler *sampler) {
    pe_free_pickers(sampler->pickers, sampler->picker_count);
    if (sampler->draw_method == PE_IN_TURN) pe_free_draws_in_turn(&sampler->turns);
}

/* Writes the cards of `count` hands to `size` columns, from lane `first` on, as indexes into the stub. */
PE_INLINE void write_columns(const uint8_t *PE_RESTRICT stub_index, const uint64_t *PE_RESTRICT hands, int count,
                             int size, uint8_t (*PE_RESTRICT columns)[2 * PE_LANES], int first) {
    for (int i = 0; i < count; i++) {
        uint64_t hand = hands[i];
        PE_UNROLL
        for (int k = 0; k < size; k++, hand &= hand - 1) columns[k][first + i] = stub_index[pe_lowest_bit(hand)];
    }
}

/* Fills the ranges' `columns` with hands for so many `lanes`. Any hands that are left over stay in `spare`. */
static void draw_jointly(const pe_sampler *sampler, pe_lane_random *random, spare_hands *spare, int lanes,
                         uint8_t *const *columns) {
    const pe_spot *spot = sampler->spot;
    const int size = spot->ranges[0]->size, width = size * spot->range_count;
    while (spare->count < lanes) {
        int kept = pe_draw_jointly(sampler->pickers, spot->range_count, random, &spare->latest);
        for (int seat = 0; seat < spot->range_count; seat++) {
            const uint64_t *hands = spare->latest.hands[seat];
            uint8_t (*own)[2 * PE_LANES] = spare->columns + seat * size;
            /* A constant size lets the compiler unroll the loop for hold'em and Omaha. */
            if (size == 2) write_columns(spot->stub_index, hands, kept, 2, own, spare->count);
            else if (size == 4) write_columns(spot->stub_index, hands, kept, 4, own, spare->count);
            else write_columns(spot->stub_index, hands, kept, size, own, spare->count);
        }
        spare->count += kept;
    }
    spare->count -= lanes;
    for (int i = 0; i < width; i++) memcpy(columns[i], spare->columns[i] + spare->count, (size_t)lanes);
}

static void draw_in_turn(const pe_sampler *sampler, pe_random *random, int lanes, uint8_t *const *columns,
                         double *weights) {
    const pe_spot *spot = sampler->spot;
    const int size = spot->ranges[0]->size, width = size * spot->range_count;
    for (int lane = 0; lane < lanes; lane++) {
        uint64_t hands[PE_MAX_SEATS] = {0};
        double nanoseconds = 0;
        weights[lane] = sampler->draw_method == PE_IN_TURN
                            ? pe_draw_in_turn(&sampler->turns, random, hands, &nanoseconds)
                            : pe_draw_combos_in_turn(sampler->pickers, spot->range_count, random, hands);
        for (int i = 0; i < width; i++) {
            /* A dead end weighs nothing, but its lane still needs distinct cards. */
            columns[i][lane] = weights[lane] == 0 ? (uint8_t)i : spot->stub_index[pe_lowest_bit(hands[i / size])];
            hands[i / size] &= hands[i / size] - 1;
        }
    }
}

/* The deals in progress. */
typedef struct {
    pe_deal_block block;
    /* The columns to fill. The first `taken` are for the ranges' cards, and `drawn` more follow. */
    uint8_t *unknown[PE_MAX_CARDS];
    /* Dealing turns the ranges' columns from indexes into cards, so each board of a cluster needs a copy. */
    pe_column hands[PE_JOKER];
    int taken, drawn, lanes;
    double *weights; /* NULL when all are 1 */
    pe_lane_random random;
} sample_block;

struct pe_sample_scratch {
    sample_block block;
    spare_hands spare;
};

pe_sample_scratch *pe_new_sample_scratch(void) { return malloc(sizeof(pe_sample_scratch)); }

/* Fills the block with the known cards, and lists the columns of the unknown ones. */
static void start_block(sample_block *d, const pe_spot *spot) {
    d->taken = d->drawn = 0;
    for (int place = 0; place < spot->width; place++) memset(d->block.columns[place], spot->cards[place], PE_LANES);
    for (int i = 0; i < spot->range_count; i++)
        for (int j = 0; j < spot->ranges[i]->size; j++)
            d->unknown[d->taken++] = d->block.columns[spot->seat_at[spot->ranges[i]->seat] + j];
    for (int i = 0; i < spot->draw_count; i++)
        for (int j = 0; j < spot->draws[i].count; j++)
            d->unknown[d->taken + d->drawn++] = d->block.columns[spot->draws[i].places[j]];
}

/* Deals the cards that no range gives, and tallies the first `count` deals. */
static void finish_deals(sample_block *d, const pe_spot *spot, int count, pe_tally *tally, pe_clusters *clusters) {
    pe_kernels->deal(&d->random, spot->stub, spot->stub_size, d->unknown, d->taken, d->drawn, d->lanes);
    if (spot->later_draws) pe_play_later_draws(spot, d->block.columns, count, &d->random.scalar);
    pe_tally_deals(spot, &d->block, count, d->weights, tally, clusters);
}

static void finish_clusters(sample_block *d, const pe_sampler *sampler, pe_tally *tally) {
    pe_clusters clusters = {.shares = &sampler->shares};
    for (int i = 0; i < d->taken; i++) memcpy(d->hands[i], d->unknown[i], PE_LANES);
    for (int board = 0; board < sampler->boards; board++) {
        for (int i = 0; board && i < d->taken; i++) memcpy(d->unknown[i], d->hands[i], PE_LANES);
        finish_deals(d, sampler->spot, d->lanes, tally, &clusters);
    }
    pe_tally_clusters(&clusters, sampler->boards, d->lanes, d->weights, tally);
}

void pe_sample(const pe_sampler *sampler, const uint64_t seed[4], uint64_t first, uint64_t stop,
               pe_sample_scratch *scratch, pe_tally *tally) {
    const uint64_t stream_deals = (uint64_t)sampler->stream_deals;
    const int lanes = pe_min(sampler->stream_deals / sampler->boards, PE_LANES);
    double weights[PE_LANES];
    spare_hands *spare = &scratch->spare;
    sample_block *d = &scratch->block;
    d->lanes = lanes, d->weights = sampler->draw_method == PE_JOINTLY ? NULL : weights;
    start_block(d, sampler->spot);
    for (uint64_t stream = first / stream_deals; first < stop; stream++) {
        pe_seed_lanes(&d->random, seed, stream);
        spare->count = 0;
        for (; first < stop && first < (stream + 1) * stream_deals; first += (uint64_t)(lanes * sampler->boards)) {
            if (d->weights) draw_in_turn(sampler, &d->random.scalar, lanes, d->unknown, weights);
            else if (d->taken) draw_jointly(sampler, &d->random, spare, lanes, d->unknown);
            if (sampler->boards > 1) finish_clusters(d, sampler, tally);
            else
                finish_deals(d, sampler->spot, stop - first < (uint64_t)lanes ? (int)(stop - first) : lanes, tally,
                             NULL);
        }
    }
}
