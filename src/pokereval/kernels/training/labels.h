/* Labels every combo of a hold'em range by what it adds to the board, such as top pair or a gutshot. The functions take
   the rules of features.h, which must be those of a game with the standard deck and ranking. */
#pragma once
#include "ranges/combos.h"
#include "training/features.h"

/* The order must match _ranges/labels.py. A hand has exactly one label up to PE_LABEL_NOTHING, and any number of the
   later ones. */
typedef enum {
    PE_LABEL_STRAIGHT_FLUSH,
    PE_LABEL_FOUR_OF_A_KIND,
    PE_LABEL_FULL_HOUSE,
    PE_LABEL_FLUSH,
    PE_LABEL_STRAIGHT,
    PE_LABEL_SET,
    PE_LABEL_TRIPS,
    PE_LABEL_TWO_PAIR,
    PE_LABEL_OVERPAIR,
    PE_LABEL_TOP_PAIR,
    PE_LABEL_POCKET_PAIR,
    PE_LABEL_MIDDLE_PAIR,
    PE_LABEL_BOTTOM_PAIR,
    PE_LABEL_UNDERPAIR,
    PE_LABEL_ACE_HIGH,
    PE_LABEL_NOTHING,
    PE_LABEL_FLUSH_DRAW,
    PE_LABEL_NUT_FLUSH_DRAW,
    PE_LABEL_OPEN_ENDED,
    PE_LABEL_GUTSHOT,
    PE_LABEL_BACKDOOR_FLUSH,
    PE_LABEL_OVERCARDS,
    PE_LABELS
} pe_label;

/* Writes each combo's labels as bits, on a board of three to five different cards. A combo that holds one of the
   board's cards, or one of the set `dead`, has none. */
void pe_label_combos(const pe_feature_rules *rules, const uint8_t *board, int board_count, uint64_t dead,
                     uint32_t labels[PE_COMBOS]);
/* Writes the weight of the combos that have each label on that board. */
void pe_weigh_labels(const pe_feature_rules *rules, const double *weights, const uint8_t *board, int board_count,
                     uint64_t dead, double totals[PE_LABELS]);
/* Writes the same weights, averaged over each combo's flops. At least five cards must not be dead. */
void pe_weigh_labels_on_flops(const pe_feature_rules *rules, const double *weights, uint64_t dead,
                              double totals[PE_LABELS]);
