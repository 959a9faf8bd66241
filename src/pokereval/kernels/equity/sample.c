/* Monte Carlo: ranges first, one lane at a time, then all the other unknown cards a column at a time. */
#include "equity/equity.h"

static void draw_ranges(const pe_spot *spot, pe_random *random, bool in_turn, uint8_t *const *columns,
                        double *weights) {
    for (int lane = 0; lane < PE_LANES; lane++) {
        int picks[PE_MAX_SEATS];
        if (in_turn) weights[lane] = pe_draw_in_turn(spot->ranges, spot->range_count, random, picks);
        else
            while (!pe_draw_jointly(spot->ranges, spot->range_count, random, picks)) {
            }
        /* A dead end weighs nothing, but its lane still needs distinct cards. */
        bool dead_end = in_turn && weights[lane] == 0;
        for (int i = 0; i < spot->range_count; i++) {
            columns[2 * i][lane] = dead_end ? (uint8_t)(2 * i) : spot->ranges[i].low[picks[i]];
            columns[2 * i + 1][lane] = dead_end ? (uint8_t)(2 * i + 1) : spot->ranges[i].high[picks[i]];
        }
    }
}

void pe_sample(const pe_spot *spot, const uint64_t seed[4], bool in_turn, uint64_t first, uint64_t stop,
               pe_tally *tally) {
    pe_column columns[PE_MAX_PLACES];
    uint8_t *unknown[PE_MAX_CARDS];
    double weights[PE_LANES];
    pe_lane_random random;
    int taken = 0, drawn = 0;
    for (int place = 0; place < spot->width; place++) memset(columns[place], spot->cards[place], PE_LANES);
    for (int i = 0; i < spot->range_count; i++)
        for (int j = 0; j < 2; j++) unknown[taken++] = columns[spot->ranges[i].at + j];
    for (int i = 0; i < spot->draw_count; i++)
        for (int j = 0; j < spot->draws[i].count; j++) unknown[taken + drawn++] = columns[spot->draws[i].places[j]];
    for (; first < stop; first += PE_LANES) {
        if (first % PE_STREAM_DEALS == 0) pe_seed_lanes(&random, seed, first / PE_STREAM_DEALS);
        if (taken) draw_ranges(spot, &random.scalar, in_turn, unknown, weights);
        pe_kernels->deal(&random, spot->stub, spot->stub_size, unknown, taken, drawn);
        pe_tally_deals(spot, columns, stop - first < PE_LANES ? (int)(stop - first) : PE_LANES,
                       in_turn ? weights : NULL, tally);
    }
}
