#include "batch/arrays.h"

#include "simd/columns.h"

/* Wider rows would need too large a copy on the stack. They take far longer to value than to read card by card. */
enum { MAX_NARROWED_WIDTH = 32 };

bool pe_find_pitch(const pe_shape *shape, const pe_array *array, int64_t *pitch) {
    int64_t rows = 1;
    *pitch = 0;
    for (int d = shape->dimensions - 1; d >= 0; rows *= shape->sizes[d--]) {
        if (rows == 1) *pitch = array->strides[d];
        else if (shape->sizes[d] > 1 && (uint64_t)array->strides[d] != (uint64_t)rows * (uint64_t)*pitch) return false;
    }
    return true;
}

void pe_row_offsets(const pe_shape *shape, const pe_array *array, int64_t first, int count, int64_t *offsets) {
    int64_t index[PE_MAX_DIMENSIONS], offset = 0;
    for (int d = shape->dimensions - 1; d >= 0; d--) {
        index[d] = first % shape->sizes[d];
        first /= shape->sizes[d];
        offset += index[d] * array->strides[d];
    }
    if (shape->dimensions == 1) {
        for (int row = 0; row < count; row++) offsets[row] = offset + row * array->strides[0];
        return;
    }
    for (int row = 0; row < count; row++) {
        offsets[row] = offset;
        for (int d = shape->dimensions - 1; d >= 0; d--) {
            offset += array->strides[d];
            if (++index[d] < shape->sizes[d]) break;
            offset -= index[d] * array->strides[d];
            index[d] = 0;
        }
    }
}

PE_INLINE void load_numbers(const pe_array *array, int item_size, const int64_t *offsets, int count,
                            pe_column *columns) {
    /* A card fits one byte, so in the other byte order it is the same number rotated. */
    int shift = array->is_swapped ? 8 * (item_size - 1) : 0;
    uint64_t pad = array->pad, not_card = ~((uint64_t)63 << shift);
    uint8_t on_pad = array->has_pad ? PE_MISSING : 0;
    for (int i = 0; i < array->width; i++) {
        const char *column = array->data + i * array->card_stride;
        for (int row = 0; row < count; row++) {
            uint64_t number = pe_read_number(column + offsets[row], item_size);
            uint8_t card = number & not_card ? PE_BAD : (uint8_t)(number >> shift);
            columns[i][row] = card | (number == pad ? on_pad : 0);
        }
    }
}

static int load_masks(const pe_array *array, const int64_t *offsets, int count, pe_column *columns) {
    int widest = 0;
    for (int row = 0; row < count; row++) {
        uint8_t cards[PE_MAX_CARDS];
        int held = pe_list_mask(array, offsets[row], cards);
        for (; widest < held; widest++) memset(columns[widest], PE_MISSING, PE_LANES);
        for (int i = 0; i < held; i++) columns[i][row] = cards[i];
    }
    return widest;
}

/* Rows whose cards lie side by side go through the backend's transpose, eight columns at a time. */
static bool load_adjacent(const pe_shape *shape, const pe_array *array, int64_t first, int count, pe_column *columns) {
    int width = array->width, size = array->item_size, lanes = pe_round_lanes(count);
    bool changes_pad = array->has_pad && (size > 1 || array->pad != PE_MISSING);
    int64_t pitch;
    if (array->is_mask || array->is_swapped || changes_pad || array->card_stride != size) return false;
    if (!pe_find_pitch(shape, array, &pitch)) return false;
    const char *start = array->data + first * pitch;
    uint8_t narrowed[PE_LANES * MAX_NARROWED_WIDTH + PE_OVERREAD];
    const uint8_t *rows = (const uint8_t *)start;
    if (pitch == 0) {
        if (size > 1 && !pe_kernels->narrow(start, size, width, narrowed)) return false;
        for (int i = 0; i < width; i++) memset(columns[i], size > 1 ? narrowed[i] : rows[i], PE_LANES);
        return true;
    }
    if (size > 1) {
        if (width > MAX_NARROWED_WIDTH || pitch != width * size) return false;
        if (!pe_kernels->narrow(start, size, width * count, narrowed)) return false;
        memset(narrowed + count * width, 0, (size_t)((lanes - count) * width + PE_OVERREAD));
        rows = narrowed;
        pitch = width;
    } else if (pitch < width || lanes * pitch + PE_OVERREAD > array->end - start) {
        return false;
    }
    /* Rows that are a little longer still need no copy, though each pass then gives fewer columns. */
    int at_once = pitch <= PE_MAX_PITCH ? 2 * PE_TRANSPOSE_WIDTH - (int)pitch : 0;
    if (width <= 2 * at_once) {
        for (int i = 0; i < width; i += at_once)
            pe_kernels->transpose(rows + i, (int)pitch, pe_min(at_once, width - i), lanes, columns + i);
        return true;
    }
    for (int i = 0; i < width; i += PE_TRANSPOSE_WIDTH) {
        uint8_t packed[PE_LANES * PE_TRANSPOSE_WIDTH + PE_OVERREAD];
        for (int row = 0; row < lanes; row++)
            memcpy(packed + row * PE_TRANSPOSE_WIDTH, rows + row * pitch + i, PE_TRANSPOSE_WIDTH);
        pe_kernels->transpose(packed, PE_TRANSPOSE_WIDTH, pe_min(PE_TRANSPOSE_WIDTH, width - i), lanes, columns + i);
    }
    return true;
}

static int load_each_card(const pe_shape *shape, const pe_array *array, int64_t first, int count, pe_column *columns) {
    int64_t offsets[PE_LANES];
    pe_row_offsets(shape, array, first, count, offsets);
    if (array->is_mask) return load_masks(array, offsets, count, columns);
    if (array->item_size == 1) load_numbers(array, 1, offsets, count, columns);
    else if (array->item_size == 2) load_numbers(array, 2, offsets, count, columns);
    else if (array->item_size == 4) load_numbers(array, 4, offsets, count, columns);
    else load_numbers(array, 8, offsets, count, columns);
    return array->width;
}

static int load_rows(const pe_shape *shape, const pe_array *array, int64_t first, int count, pe_column *columns) {
    if (load_adjacent(shape, array, first, count, columns)) return array->width;
    return load_each_card(shape, array, first, count, columns);
}

/* Repeats each of a column's first `distinct` cards, to fill the column. The first card comes `ahead` times, and each
   of the others `times` times. */
static void repeat_cards(uint8_t *column, int distinct, int ahead, int times) {
    const uint64_t each_byte = 0x0101010101010101u;
    uint8_t runs[2 * PE_LANES + 64], *run = runs + ahead;
    memset(runs, column[0], (size_t)ahead);
    /* A short run is one store, whose excess the next run covers. */
    for (int first = 1; times <= 8 && first < distinct; first += 4) {
        PE_REPEAT(i, 4, {
            uint64_t eight = column[first + i] * each_byte;
            memcpy(run, &eight, 8), run += times;
        });
    }
    for (int i = 1; times > 8 && i < distinct; i++, run += times) memset(run, column[i], (size_t)times);
    memcpy(column, runs, PE_LANES);
}

/* Rows that are broadcast along the last dimension, as a board is to each seat, are read once. */
static int load_repeated(const pe_shape *shape, const pe_array *array, int64_t first, int count, pe_column *columns) {
    pe_shape outer = *shape;
    int64_t times = shape->sizes[--outer.dimensions], ahead = times - first % times;
    int distinct = (int)((first + count - 1) / times - first / times) + 1;
    int width = load_rows(&outer, array, first / times, distinct, columns);
    for (int i = 0; i < width; i++)
        repeat_cards(columns[i], distinct, ahead < count ? (int)ahead : count, times < count ? (int)times : count);
    return width;
}

int pe_load_columns(const pe_shape *shape, const pe_array *array, int64_t first, int count, pe_column *columns) {
    if (!array->width) return 0;
    int last = shape->dimensions - 1;
    bool repeats = last > 0 && shape->sizes[last] > 1 && !array->strides[last];
    int width = (repeats ? load_repeated : load_rows)(shape, array, first, count, columns);
    for (int i = 0; i < width; i++) pe_pad_column(columns[i], count);
    return width;
}
