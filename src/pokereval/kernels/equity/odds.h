/* Shortcuts for `odds`, which counts the values of one seat's hand. Each changes a copy of a spot, so that deals which
   cannot differ for that seat are not dealt separately. */
#pragma once
#include "equity/spot.h"

/* Merges all the draws into one. That is right for a side on which any cards may play together, because it does not
   matter there whether a card comes in the hand or on the board. */
static inline void pe_merge_draws(pe_spot *spot) {
    pe_draw *all = &spot->draws[0];
    for (int i = 1; i < spot->draw_count; i++)
        for (int j = 0; j < spot->draws[i].count; j++) all->places[all->count++] = spot->draws[i].places[j];
    spot->draw_count = pe_min(spot->draw_count, 1);
}

/* Drops the draws of the board and the markers, so that only the seats get cards. */
static inline void pe_leave_table_undealt(pe_spot *spot) {
    while (spot->draw_count && spot->draws[spot->draw_count - 1].places[0] >= spot->marker_at) spot->draw_count--;
    spot->distinct_markers = 0;
}
