/* Copies rows out of strided arrays of any integer type, so that a kernel has only one layout to know. */
#pragma once
#include "batch/arrays.h"

/* Each function takes `count` rows, from row `first` in C order. */

/* Writes a byte for each card. The pad becomes PE_MISSING, and no other number does. */
void pe_pack_cards(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, uint8_t *cards);
/* Writes the one number of each row. An unsigned number that is too large comes out negative. */
void pe_pack_numbers(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, int64_t *numbers);
/* Writes the lowest `width` cards of each mask, and fills the rest of its row with PE_MISSING. Returns the largest
   number of cards in any of the masks, so a call with a `width` of 0 only measures them. */
int pe_pack_masks(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, int width,
                  uint8_t *cards);
