#include "batch/packing.h"

/* Writes the offsets of the next block of rows, and returns how many it has. */
static int next_block(const pe_shape *shape, const pe_array *array, int64_t first, int64_t stop, int64_t *offsets) {
    int count = stop - first < PE_LANES ? (int)(stop - first) : PE_LANES;
    pe_row_offsets(shape, array, first, count, offsets);
    return count;
}

/* Returns whether all the numbers lie one after another, in this machine's byte order. */
static bool is_packed(const pe_shape *shape, const pe_array *array) {
    int64_t pitch;
    return !array->is_swapped && (array->width == 1 || array->card_stride == array->item_size) &&
           pe_find_pitch(shape, array, &pitch) && pitch == array->width * array->item_size;
}

PE_INLINE uint64_t swap_bytes(uint64_t number, int size) {
    uint64_t swapped = 0;
    for (int i = 0; i < size; i++, number >>= 8) swapped = swapped << 8 | (number & UINT8_MAX);
    return swapped;
}

PE_INLINE void copy_cards(const pe_array *array, int size, const int64_t *offsets, int count, uint8_t *cards) {
    const char *data = array->data;
    const int64_t stride = array->card_stride, width = array->width;
    const bool is_swapped = array->is_swapped, has_pad = array->has_pad;
    const uint64_t pad = array->pad;
    for (int64_t i = 0; i < width; i++) {
        for (int row = 0; row < count; row++) {
            uint64_t stored = pe_read_number(data + offsets[row] + i * stride, size);
            uint64_t number = is_swapped ? swap_bytes(stored, size) : stored;
            uint8_t card = number < PE_BAD ? (uint8_t)number : PE_BAD;
            cards[row * width + i] = (uint8_t)(card | (0 - (has_pad & (stored == pad))));
        }
    }
}

static void copy_bytes(const pe_array *array, const uint8_t *PE_RESTRICT from, int64_t count,
                       uint8_t *PE_RESTRICT cards) {
    const uint8_t pad = (uint8_t)array->pad, on_pad = array->has_pad ? PE_MISSING : 0;
    for (int64_t i = 0; i < count; i++) {
        uint8_t number = from[i];
        cards[i] = (uint8_t)((number < PE_BAD ? number : PE_BAD) | (number == pad ? on_pad : 0));
    }
}

void pe_pack_cards(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, uint8_t *cards) {
    const int size = array->item_size, width = array->width;
    if (!count || !width) return;
    if (is_packed(shape, array)) {
        const char *start = array->data + first * width * size;
        if (size == 1) {
            copy_bytes(array, (const uint8_t *)start, count * width, cards);
            return;
        }
        bool can_narrow = !array->has_pad && count <= INT32_MAX / width;
        if (can_narrow && pe_kernels->narrow(start, size, (int)count * width, cards)) return;
    }
    for (int64_t stop = first + count; first < stop;) {
        int64_t offsets[PE_LANES];
        int rows = next_block(shape, array, first, stop, offsets);
        if (size == 1) copy_cards(array, 1, offsets, rows, cards);
        else if (size == 2) copy_cards(array, 2, offsets, rows, cards);
        else if (size == 4) copy_cards(array, 4, offsets, rows, cards);
        else copy_cards(array, 8, offsets, rows, cards);
        first += rows, cards += rows * width;
    }
}

PE_INLINE void copy_numbers(const pe_array *array, int size, const int64_t *offsets, int count, int64_t *numbers) {
    const char *data = array->data;
    const bool is_swapped = array->is_swapped;
    const uint64_t sign = array->is_signed ? pe_bit(8 * size - 1) : 0;
    for (int row = 0; row < count; row++) {
        uint64_t stored = pe_read_number(data + offsets[row], size);
        numbers[row] = (int64_t)(((is_swapped ? swap_bytes(stored, size) : stored) ^ sign) - sign);
    }
}

void pe_pack_numbers(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, int64_t *numbers) {
    const int size = array->item_size;
    if (count && size == sizeof *numbers && is_packed(shape, array)) {
        memcpy(numbers, array->data + first * size, (size_t)count * sizeof *numbers);
        return;
    }
    for (int64_t stop = first + count; first < stop;) {
        int64_t offsets[PE_LANES];
        int rows = next_block(shape, array, first, stop, offsets);
        if (size == 1) copy_numbers(array, 1, offsets, rows, numbers);
        else if (size == 2) copy_numbers(array, 2, offsets, rows, numbers);
        else if (size == 4) copy_numbers(array, 4, offsets, rows, numbers);
        else copy_numbers(array, 8, offsets, rows, numbers);
        first += rows, numbers += rows;
    }
}

int pe_pack_masks(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, int width,
                  uint8_t *cards) {
    int widest = 0;
    for (int64_t stop = first + count; first < stop;) {
        int64_t offsets[PE_LANES];
        int rows = next_block(shape, array, first, stop, offsets);
        for (int row = 0; row < rows; row++) {
            uint8_t listed[PE_MAX_CARDS];
            int held = pe_list_mask(array, offsets[row], listed);
            for (int i = 0; i < width; i++) *cards++ = i < held ? listed[i] : PE_MISSING;
            widest = pe_max(widest, held);
        }
        first += rows;
    }
    return widest;
}
