/* Draws one of a range's hands that are still open, which are those that miss some cards, and weighs the draw.

   A range is too long to search for each deal, so the hand comes from a random run of its list, and stands for the
   rest of the list too. A first, shorter search decides how long that run must be to hold enough open weight. It
   takes no other part, so it adds no bias. Where little is open, the run is the whole list. */
#pragma once
#include "equity/card_demand.h"

/* A range's hands, in the form that is searched. */
typedef struct {
    const pe_range *range;
    uint32_t count;  /* 0 if the range is not listed */
    uint64_t *hands; /* A hand may have several entries, which share its weight. */
    double *weights; /* NULL when all are 1 */
    double heaviest; /* No entry weighs more. */
    bool owns_lists;
} pe_search_list;

/* Hands that come up often in finished deals. */
enum { PE_MAX_FAVOURITES = 16 };
typedef struct {
    int count;
    uint64_t hands[PE_MAX_FAVOURITES];
} pe_favourites;

typedef struct {
    uint64_t hand;
    /* The hand's weight over its chance of being drawn, as a part of the range's total. It is 0 if none was found. */
    double weight;
    double nanoseconds; /* that the search took, as a fixed estimate */
} pe_open_hand;

/* The range's own list, which costs nothing to set up, but gives less even weights. */
pe_search_list pe_plain_search_list(const pe_range *range);
/* Makes the list one in which any run is a fair sample. Like hands are scattered, and a hand that has much of the
   weight, with or without the card `factors`, gets more entries. So do the `favourites`, whatever they weigh. False
   when memory runs out. */
bool pe_spread_search_list(pe_search_list *list, const double *factors, const pe_favourites *favourites);
void pe_free_search_list(pe_search_list *list);
/* Draws a hand that misses the cards `used`, mostly in proportion to its weight times its cards' `factors`. */
pe_open_hand pe_draw_open_hand(const pe_search_list *list, uint64_t used, const double *factors, pe_random *random);
