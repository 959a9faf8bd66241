/* Deals a hand afresh, so that one seat cannot tell the difference.

   Of the old log it reads only what that seat has seen, so the result cannot depend on a hidden card. It gives every
   place in every shuffle a slot, and follows the slots through the log into the hands and the muck. Other seats give
   up random ones. A slot whose card the seat has seen is labelled with that card. A label in a reshuffle must have come
   from the muck, so, from the last shuffle back, it is passed on to a slot there. Then, from the first shuffle on, the
   slots without labels are dealt the other cards. If the random choices do not fit together, it tries again.

   Every deal that fits is equally likely. The one exception is slight: from a hand's second reshuffle on, or where a
   seat that drew by an ace kept other cards too, the ways of fitting are not weighed exactly. */
#pragma once
#include "table/dealer.h"
#include "table/range_deals.h"

/* Writes what is known of each seat's hand: its up cards, and all cards of the `visible` seats. Others are PE_MISSING.
   Nothing need be known of a seat that has folded, so its count is 0. */
void pe_list_known_hands(const pe_dealer *dealer, uint64_t visible, pe_held *known);

/* Reads the `size` bytes of an `old` log, which may be any, as the seat `viewer` has seen it. The dealing's log, which
   must be another, gets the same hand with fresh cards, and its dealer gets those cards and a new generator. Every hand
   ends up as `known` has it, unless its count there is 0. The dealing's status says whether all that was possible. */
void pe_redeal(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
               pe_random *random);
/* The same, where each of the `ranges`, which may be NULL, gives the first cards of its seat's hand. Those must be down
   cards that are not known, and the deck must have one of each card. The ranges get no card that the viewer has seen.
 */
void pe_redeal_in_ranges(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
                         pe_range_deal *ranges, pe_random *random);
