/* Weighted two-card ranges, and drawing a hand for each without a clash. */
#pragma once
#include "base/deck.h"
#include "base/random.h"

enum { PE_MAX_SEATS = 10, PE_COMBOS = 1326 };

/* Cards are indexes into the stub. */
typedef struct {
    int at; /* the first of the seat's two places */
    int count;
    bool is_lopsided; /* some combos are far lighter than others */
    uint8_t low[PE_COMBOS], high[PE_COMBOS];
    uint64_t bits[PE_COMBOS];
    double weights[PE_COMBOS], total;
    double by_card[PE_MAX_CARDS], by_pair[PE_MAX_CARDS * PE_MAX_CARDS / 2];
    uint32_t keep_below[PE_COMBOS]; /* Walker's alias table */
    uint16_t alias[PE_COMBOS];
} pe_range;

/* The place of two different cards among all combos. */
PE_INLINE int pe_combo(int high, int low) { return high * (high - 1) / 2 + low; }

/* Keeps those combos of a 1326-vector of `weights` that the `stub` holds, for the seat whose places start `at`. */
void pe_make_range(pe_range *range, int at, const double *weights, const uint8_t *stub, int stub_size);
/* Whether some deal gives each of `count` ranges a hand. The search is bounded, and says no if it finds none. */
bool pe_ranges_fit(const pe_range *ranges, int count);
/* One attempt at all seats together: redrawing only the seat that clashed would be biased. `picks` gets the index of
   each range's combo. */
bool pe_draw_jointly(const pe_range *ranges, int count, pe_random *random, int *picks);
/* Each seat draws from what is left. Returns the weight that undoes the bias of this, or 0 at a dead end. */
double pe_draw_in_turn(const pe_range *ranges, int count, pe_random *random, int *picks);
/* How many of so many joint attempts succeed, from a fixed seed. */
int pe_joint_successes(const pe_range *ranges, int count, int attempts);
