#include "equity/clusters.h"

void pe_list_shares(pe_shares_by_outcome *shares, int seats) {
    for (uint32_t outcome = 0; outcome < 1u << seats; outcome++) {
        for (int word = 0; 4 * word < seats; word++) shares->words[word][outcome] = 0;
        const uint32_t winners = outcome ? outcome : (1u << seats) - 1;
        for (uint32_t left = winners; left; left &= left - 1) {
            int seat = pe_lowest_bit(left);
            shares->words[seat / 4][outcome] |= (uint64_t)(PE_POT_UNITS / pe_count_bits(winners)) << seat % 4 * 16;
        }
    }
}

void pe_add_to_clusters(pe_clusters *clusters, int seats, int sides, const uint32_t *outcomes, int lanes) {
    for (int word = 0; 4 * word < seats; word++) {
        const uint64_t *shares = clusters->shares->words[word];
        uint64_t *won = clusters->words[word];
        if (sides == 1) {
            PE_UNROLL
            for (int lane = 0; lane < lanes; lane++) won[lane] += shares[outcomes[lane]];
        }
        for (int lane = 0; sides == 2 && lane < lanes; lane++) {
            uint32_t first = outcomes[lane] & ((1u << seats) - 1), second = outcomes[lane] >> seats;
            /* If nobody wins one side, its half of the pot goes to the winners of the other. */
            won[lane] += shares[first ? first : second] + shares[second ? second : first];
        }
    }
}

/* Returns the sums of one seat's units and of their squares, with each lane multiplied by the square of its weight. */
static pe_cell sum_units(const uint64_t *words, int shift, int lanes, const double *weights) {
    pe_cell sums = {0, 0};
    uint64_t units = 0, squares = 0;
    for (int lane = 0; weights && lane < lanes; lane++) {
        double won = weights[lane] * (uint16_t)(words[lane] >> shift);
        sums.weight += weights[lane] * won, sums.square += won * won;
    }
    for (int lane = 0; !weights && lane < lanes; lane++) {
        uint64_t won = (uint16_t)(words[lane] >> shift);
        units += won, squares += won * won;
    }
    return weights ? sums : (pe_cell){(double)units, (double)squares};
}

/* Returns the same sums from points. A cluster has `total` points, and the second seat has those that the first
   lacks. */
static pe_cell sum_points(const uint16_t *points, int seat, int total, int lanes) {
    int sum = 0, squares = 0;
    for (int lane = 0; lane < lanes; lane++) {
        int16_t own = (int16_t)(seat ? total - points[lane] : points[lane]);
        sum += own, squares += own * own;
    }
    return (pe_cell){sum * (PE_POT_UNITS / 2.0), squares * (PE_POT_UNITS * PE_POT_UNITS / 4.0)};
}

void pe_tally_clusters(const pe_clusters *clusters, int boards, int lanes, const double *weights, pe_tally *tally) {
    const double pot = PE_POT_UNITS * tally->sides;
    for (int seat = 0; seat < tally->seats; seat++) {
        pe_cell sums = clusters->by_points ? sum_points(clusters->points, seat, 2 * boards, lanes)
                                           : sum_units(clusters->words[seat / 4], seat % 4 * 16, lanes, weights);
        tally->clusters[seat].weight += sums.weight * boards / pot;
        tally->clusters[seat].square += sums.square / (pot * pot);
    }
    double squares = weights ? 0 : lanes;
    for (int lane = 0; weights && lane < lanes; lane++) squares += weights[lane] * weights[lane];
    tally->clusters[tally->seats].weight += squares * boards * boards;
}
