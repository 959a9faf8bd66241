/* Spares a count of one seat's values the deals that cannot differ for it. These change a copy of a spot. */
#pragma once
#include "equity/spot.h"

/* Draws all the unknown cards as one set, which suits a side on which any of them may play together. */
static inline void pe_merge_draws(pe_spot *spot) {
    pe_draw *all = &spot->draws[0];
    for (int i = 1; i < spot->draw_count; i++)
        for (int j = 0; j < spot->draws[i].count; j++) all->places[all->count++] = spot->draws[i].places[j];
    spot->draw_count = pe_min(spot->draw_count, 1);
}

/* Deals to the seats alone, so that the unknown places of the table stay empty. */
static inline void pe_leave_table_undealt(pe_spot *spot) {
    while (spot->draw_count && spot->draws[spot->draw_count - 1].places[0] >= spot->marker_at) spot->draw_count--;
    spot->distinct_markers = 0;
}
