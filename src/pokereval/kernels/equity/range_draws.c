#include "equity/range_draws.h"

#include <limits.h>

#include "equity/draws_in_turn.h"

enum { TRIAL_BLOCKS = 8, SEARCH_BUDGET = 20000000, FALLBACK_DRAWS = 20000 };

static const double fallback_nanoseconds = 2e8;
static const uint64_t fixed_seed[4] = {0};

/* Keeps the attempts whose next pick misses the cards that they have `used`. Returns how many there are. */
static size_t keep_open(const uint64_t *PE_RESTRICT bits, const uint16_t *PE_RESTRICT picks, size_t count,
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

/* Range by range, the attempts that survive close ranks, so a failed one costs nothing more and nothing branches. */
int pe_draw_jointly(const pe_picker *pickers, int count, pe_lane_random *random, pe_joint_draws *draws) {
    uint64_t used[2][PE_LANES];
    const uint64_t *bits[PE_MAX_SEATS];
    uint16_t drawn[PE_MAX_SEATS][PE_LANES];
    uint8_t came_from[PE_MAX_SEATS][PE_LANES];
    size_t alive = PE_LANES;
    /* The first range has nothing to clash with, so its attempts are sifted along with the second's. */
    int first_sifted = count > 1;
    if (first_sifted) bits[0] = pe_pick_many(&pickers[0], random, PE_LANES, drawn[0], draws->picked[0]);
    PE_UNROLL
    for (size_t i = 0; i < PE_LANES; i++)
        used[first_sifted][i] = first_sifted ? bits[0][drawn[0][i]] : pe_bit(PE_JOKER);
    for (int seat = first_sifted; seat < count; seat++) {
        bits[seat] = pe_pick_many(&pickers[seat], random, (int)alive, drawn[seat], draws->picked[seat]);
        alive = keep_open(bits[seat], drawn[seat], alive, used[seat & 1], used[~seat & 1], came_from[seat]);
        if (!alive) return 0;
    }
    uint8_t *places = came_from[count - 1];
    for (int seat = count - 1; seat >= 0; seat--) {
        PE_UNROLL
        for (size_t i = 0; i < alive; i++) draws->hands[seat][i] = bits[seat][drawn[seat][places[i]]];
        for (size_t i = 0; seat > 1 && i < alive; i++) places[i] = came_from[seat - 1][places[i]];
    }
    return (int)alive;
}

double pe_joint_success(const pe_picker *pickers, int count) {
    pe_joint_draws *draws = malloc(sizeof *draws);
    if (!draws) return -1;
    pe_lane_random random;
    int successes = 0;
    pe_seed_lanes(&random, fixed_seed, 0);
    for (int block = 0; block < TRIAL_BLOCKS; block++) successes += pe_draw_jointly(pickers, count, &random, draws);
    free(draws);
    return (double)successes / (TRIAL_BLOCKS * PE_LANES);
}

/* Backtracking, always on the seat with the fewest hands open. */
static bool search(const pe_range *const *ranges, int count, uint32_t seated, uint64_t used, int *budget) {
    int tightest = -1, fewest = INT_MAX;
    for (int seat = 0; seat < count; seat++) {
        if (seated >> seat & 1) continue;
        int open = 0;
        for (int i = 0; i < ranges[seat]->count; i++) open += !(ranges[seat]->bits[i] & used);
        *budget -= ranges[seat]->count;
        if (open < fewest) fewest = open, tightest = seat;
    }
    if (tightest < 0) return true;
    for (int i = 0; fewest && *budget > 0 && i < ranges[tightest]->count; i++) {
        uint64_t bits = ranges[tightest]->bits[i];
        if (!(bits & used) && search(ranges, count, seated | 1u << tightest, used | bits, budget)) return true;
    }
    return false;
}

/* Gives each range in turn its first open hand, which is nearly always enough. */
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

static bool some_draw_fits(const pe_range *const *ranges, int count) {
    uint64_t hands[PE_MAX_SEATS];
    double nanoseconds = 0;
    pe_turns turns;
    pe_random random;
    pe_seed(&random, fixed_seed, 0);
    pe_start_turns(&turns, ranges, count);
    bool found = pe_draw_in_turn(&turns, &random, hands, &nanoseconds) > 0;
    if (!found && pe_plan_turns(&turns, ranges, count))
        for (int i = 0; !found && i < FALLBACK_DRAWS && nanoseconds < fallback_nanoseconds; i++)
            found = pe_draw_in_turn(&turns, &random, hands, &nanoseconds) > 0;
    pe_free_turns(&turns);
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
