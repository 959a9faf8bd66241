/* Draws one hand from each of several ranges, for a redeal.

   A deal's chance is the product of its hands' weights. Each range gives a hand by its own weights, and if two share a
   card then all are drawn again, which is exact. If the ranges nearly always clash, many deals are drawn seat by seat,
   as equity draws them, and one is picked by its weight. That is close, but not exact. */
#pragma once
#include "equity/ranges.h"

/* One seat's range. */
typedef struct {
    int seat, size;
    const double *combos;   /* the 1,326 weights of a two-card range, or else NULL */
    const pe_hand_set *set; /* for larger hands */
    uint64_t hand;          /* the hand that was drawn last */
    int tries;              /* Random hands are tried against a set until listing its hands looks cheaper. */
    bool is_made;
    pe_range made;
} pe_seat_range;

typedef enum { PE_RANGES_FIT, PE_RANGE_IS_BLOCKED, PE_RANGES_CLASH, PE_RANGES_LACK_MEMORY } pe_range_status;

/* The ranges of one redeal. This struct is too large for the stack. */
typedef struct {
    int count;
    int blocked_seat; /* the seat whose range has no hand left, if the status says that there is one */
    pe_range_status status;
    int64_t work; /* about how many hands have been tried */
    pe_seat_range seats[PE_MAX_SEATS];
} pe_range_deal;

/* Returns a deal without ranges, which pe_free_range_deal must free, or NULL when memory runs out. */
pe_range_deal *pe_new_range_deal(void);
void pe_free_range_deal(pe_range_deal *deal);
/* Adds a range to a deal that has fewer than PE_MAX_SEATS of them. The range's `combos` or its `set` must outlive the
   deal. */
void pe_add_seat_range(pe_range_deal *deal, int seat, const double *combos, const pe_hand_set *set);
/* Gives each range a `hand` from the set of cards `stub`, which must be the same in every call. If it returns false,
   the status says why. */
bool pe_deal_ranges(pe_range_deal *deal, uint64_t stub, pe_random *random);
