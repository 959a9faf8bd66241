/* Reads rows of cards out of strided arrays of any integer type, into columns. */
#pragma once
#include "simd/backend.h"

enum { PE_MAX_DIMENSIONS = 64 };

/* The shape of the rows is that of the array of cards, without its last dimension. */
typedef struct {
    int dimensions;
    int64_t sizes[PE_MAX_DIMENSIONS];
} pe_shape;

typedef struct {
    char *data;
    const char *end; /* just past the highest byte that belongs to the array */
    int64_t strides[PE_MAX_DIMENSIONS], card_stride;
    int width, item_size;
    bool is_mask, is_signed, is_swapped, has_pad;
    uint64_t pad; /* as the array stores it */
} pe_array;

/* Lists the cards of the mask that starts at `offset`, lowest first, and returns how many it holds. */
PE_INLINE int pe_list_mask(const pe_array *array, int64_t offset, uint8_t *PE_RESTRICT cards) {
    const char *flags = array->data + offset;
    int held = 0;
    for (int card = 0; card < array->width; card++) {
        cards[held] = (uint8_t)card;
        held += flags[card * array->card_stride] != 0;
    }
    return held;
}

/* Returns whether all the rows are evenly spaced in memory, and if so writes that spacing to `pitch`. */
bool pe_find_pitch(const pe_shape *shape, const pe_array *array, int64_t *pitch);
/* Writes the byte offsets of `count` rows, at most PE_LANES, from row `first` in C order. */
void pe_row_offsets(const pe_shape *shape, const pe_array *array, int64_t first, int count, int64_t *offsets);
/* Loads `count` rows from row `first` into `columns`, repeating the last up to a whole number of lanes. Returns how
   many columns it filled. Padding becomes PE_MISSING. The cards are copied before anything checks them, so another
   thread's writes cannot make them invalid later. */
int pe_load_columns(const pe_shape *shape, const pe_array *array, int64_t first, int count, pe_column *columns);
