/* Draws one seat's hand for draws_in_turn.h: a hand of its range that the cards already dealt do not block.

   A range can be too long to search in full for each deal. So the hand is chosen from a random run of the range's list,
   and the draw's weight is scaled up by the length of the list over the length of the run. A short first search decides
   how long the run must be to hold enough unblocked weight. Its hands are never chosen, so it adds no bias. If nearly
   everything is blocked, the run is the whole list. */
#pragma once
#include "equity/sampling/card_demand.h"

/* A range's hands, in the form that is searched. */
typedef struct {
    const pe_range *range;
    uint32_t count;  /* 0 if the range is not listed */
    uint64_t *hands; /* A hand may have several entries, which share its weight. */
    double *weights; /* NULL when all are 1 */
    double heaviest; /* No entry weighs more. */
    bool owns_lists;
} pe_search_list;

/* The hands that came up often in a trial's finished deals. */
enum { PE_MAX_FAVOURITES = 16 };
typedef struct {
    int count;
    uint64_t hands[PE_MAX_FAVOURITES];
} pe_favourites;

typedef struct {
    uint64_t hand;
    /* The hand's weight divided by its chance of being drawn, as a fraction of the range's total. It is 0 if no hand
       was found. */
    double weight;
    double nanoseconds; /* the estimated time that the search took */
} pe_unblocked_hand;

/* Returns the range's own list, which takes no time to set up, but gives less even weights. */
pe_search_list pe_plain_search_list(const pe_range *range);
/* Rebuilds the list so that any run of it is a fair sample. Similar hands are scattered, and a hand that has much of
   the weight, with or without the card `factors`, gets more entries. So do the `favourites`, whatever they weigh.
   Returns false when memory runs out. */
bool pe_scatter_search_list(pe_search_list *list, const double *factors, const pe_favourites *favourites);
void pe_free_search_list(pe_search_list *list);
/* Draws a hand that avoids the cards `used`, mostly in proportion to its weight times its cards' `factors`. */
pe_unblocked_hand pe_draw_unblocked_hand(const pe_search_list *list, uint64_t used, const double *factors,
                                         pe_random *random);
