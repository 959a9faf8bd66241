#include "equity/sampling/range_draws.h"

#include <limits.h>

#include "equity/sampling/draws_in_turn.h"

enum { TRIAL_BLOCKS = 8, SEARCH_BUDGET = 20000000, FALLBACK_DRAWS = 20000 };

static const double fallback_nanoseconds = 2e8;

/* Keeps the attempts whose next pick misses the cards that they have `used`. Returns how many there are. */
static size_t keep_unblocked(const uint64_t *PE_RESTRICT bits, const uint16_t *PE_RESTRICT picks, size_t count,
                             const uint64_t *PE_RESTRICT used, uint64_t *PE_RESTRICT now_used,
                             uint8_t *PE_RESTRICT came_from) {
    size_t kept = 0;
    PE_UNROLL
    for (size_t i = 0; i < count; i++) {
        uint64_t own = bits[picks[i]];
        now_used[kept] = used[i] | own, came_from[kept] = (uint8_t)i;
        kept += !(used[i] & own);
    }
    return kept;
}

/* After each range, the surviving attempts are packed together. So a failed attempt costs nothing more, and the loops
   need no branches. */
int pe_draw_jointly(const pe_picker *pickers, int count, pe_lane_random *random, pe_joint_draws *draws) {
    uint64_t used[2][PE_LANES];
    const uint64_t *bits[PE_MAX_SEATS];
    uint16_t drawn[PE_MAX_SEATS][PE_LANES];
    uint8_t came_from[PE_MAX_SEATS][PE_LANES];
    size_t survivors = PE_LANES;
    /* The first range has nothing to clash with, so filtering starts at the second. */
    int first_filtered = count > 1;
    if (first_filtered) bits[0] = pe_pick_many(&pickers[0], random, PE_LANES, drawn[0], draws->picked[0]);
    PE_UNROLL
    for (size_t i = 0; i < PE_LANES; i++)
        used[first_filtered][i] = first_filtered ? bits[0][drawn[0][i]] : pe_bit(PE_JOKER);
    for (int seat = first_filtered; seat < count; seat++) {
        bits[seat] = pe_pick_many(&pickers[seat], random, (int)survivors, drawn[seat], draws->picked[seat]);
        survivors =
            keep_unblocked(bits[seat], drawn[seat], survivors, used[seat & 1], used[~seat & 1], came_from[seat]);
        if (!survivors) return 0;
    }
    /* Each survivor is traced back through the ranges to collect its hands. */
    uint8_t *places = came_from[count - 1];
    for (int seat = count - 1; seat >= 0; seat--) {
        PE_UNROLL
        for (size_t i = 0; i < survivors; i++) draws->hands[seat][i] = bits[seat][drawn[seat][places[i]]];
        for (size_t i = 0; seat > 1 && i < survivors; i++) places[i] = came_from[seat - 1][places[i]];
    }
    return (int)survivors;
}

double pe_joint_success(const pe_picker *pickers, int count) {
    pe_joint_draws *draws = malloc(sizeof *draws);
    if (!draws) return -1;
    pe_lane_random random;
    int successes = 0;
    pe_seed_lanes(&random, pe_trial_seed, 0);
    for (int block = 0; block < TRIAL_BLOCKS; block++) successes += pe_draw_jointly(pickers, count, &random, draws);
    free(draws);
    return (double)successes / (TRIAL_BLOCKS * PE_LANES);
}

/* Returns whether the seats outside the set `seated` can all get a hand that avoids the cards `used`. It backtracks,
   and always tries the seat with the fewest unblocked hands next. Each hand that it looks at uses up one of the
   `budget`. */
static bool search(const pe_range *const *ranges, int count, uint32_t seated, uint64_t used, int *budget) {
    int tightest = -1, min_unblocked = INT_MAX;
    for (int seat = 0; seat < count; seat++) {
        if (seated >> seat & 1) continue;
        int unblocked = 0;
        for (int i = 0; i < ranges[seat]->count; i++) unblocked += !(ranges[seat]->bits[i] & used);
        *budget -= ranges[seat]->count;
        if (unblocked < min_unblocked) min_unblocked = unblocked, tightest = seat;
    }
    if (tightest < 0) return true;
    for (int i = 0; min_unblocked && *budget > 0 && i < ranges[tightest]->count; i++) {
        uint64_t bits = ranges[tightest]->bits[i];
        if (!(bits & used) && search(ranges, count, seated | 1u << tightest, used | bits, budget)) return true;
    }
    return false;
}

/* Returns whether each range in turn can take its first unblocked hand. This nearly always finds a deal. */
static bool first_hands_fit(const pe_range *const *ranges, int count) {
    uint64_t used = 0;
    for (int seat = 0; seat < count; seat++) {
        int i = 0;
        while (i < ranges[seat]->count && ranges[seat]->bits[i] & used) i++;
        if (i == ranges[seat]->count) return false;
        used |= ranges[seat]->bits[i];
    }
    return true;
}

/* Returns whether drawing the seats in turn, at random, finds a deal within a limited time. */
static bool some_draw_fits(const pe_range *const *ranges, int count) {
    uint64_t hands[PE_MAX_SEATS];
    double nanoseconds = 0;
    pe_draws_in_turn turns;
    pe_random random;
    pe_seed(&random, pe_trial_seed, 0);
    pe_start_draws_in_turn(&turns, ranges, count);
    bool found = pe_draw_in_turn(&turns, &random, hands, &nanoseconds) > 0;
    if (!found && pe_plan_draws_in_turn(&turns, ranges, count))
        for (int i = 0; !found && i < FALLBACK_DRAWS && nanoseconds < fallback_nanoseconds; i++)
            found = pe_draw_in_turn(&turns, &random, hands, &nanoseconds) > 0;
    pe_free_draws_in_turn(&turns);
    return found;
}

bool pe_ranges_fit(const pe_range *const *ranges, int count) {
    bool are_listed = true;
    for (int seat = 0; seat < count; seat++) {
        if (!ranges[seat]->count) return false;
        are_listed &= ranges[seat]->bits != NULL;
    }
    if (!are_listed) return count == 1 || some_draw_fits(ranges, count);
    int budget = SEARCH_BUDGET;
    if (first_hands_fit(ranges, count) || search(ranges, count, 0, 0, &budget)) return true;
    /* A search that ran out may have been stuck behind one early choice, which random draws are not. */
    return budget <= 0 && some_draw_fits(ranges, count);
}
