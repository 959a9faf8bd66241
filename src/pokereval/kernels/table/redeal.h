/* Deals a hand again with new hidden cards, so that one seat, the viewer, cannot tell the difference.

   The redeal reads only those parts of the old log that the viewer has seen, so its result cannot depend on a hidden
   card. It works in four steps, and starts again if its random choices do not fit together:

   1. Every place in every shuffle gets a slot, and the slots are followed through the log into the hands and the muck.
      When another seat discards, it gives up random slots.
   2. A slot whose card the viewer has seen is labelled with that card.
   3. A labelled card in a reshuffle must have come from the muck. So, from the last shuffle back to the first, each
      such label is passed on to a slot that was in the muck.
   4. From the first shuffle on, the slots without labels are dealt the other cards.

   Every deal that fits is equally likely, with one slight exception. The ways of fitting are not weighed exactly from
   a hand's second reshuffle on, or where a seat that drew extra cards to an ace kept other cards too. */
#pragma once
#include "table/dealer.h"
#include "table/range_deals.h"

/* Writes what is known of each seat's hand: its up cards, and all cards of the `visible` seats. Others are PE_MISSING.
   Nothing need be known of a seat that has folded, so its count is 0. */
void pe_list_known_hands(const pe_dealer *dealer, uint64_t visible, pe_held *known);

/* Redeals the hand in the `old` log, which may be any bytes, for the seat `viewer`. The dealing's log, which must not
   be the old one, gets the same hand with new cards. Its dealer gets those cards and a new generator. Every seat ends
   with the cards that `known` has for it, unless its count there is 0. The dealing's status says whether such a deal
   was found. */
void pe_redeal(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
               pe_random *random);
/* Works as pe_redeal does, but each of the `ranges` gives the first cards of its seat's hand. Those must be unknown
   down cards, and the deck must have one of each card. No range gets a card that the viewer has seen. `ranges` may be
   NULL. */
void pe_redeal_in_ranges(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
                         pe_range_deal *ranges, pe_random *random);
