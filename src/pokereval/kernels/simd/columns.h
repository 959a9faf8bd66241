/* Values a block of hands that are held as columns. Every lane must hold valid cards. */
#pragma once
#include "simd/backend.h"

/* A list of columns, which need not lie together in memory. */
typedef struct {
    const uint8_t *at[PE_MAX_CARDS];
    int width;
} pe_columns;

/* Points `columns` at `width` columns that lie one after another. */
static inline void pe_point_at(pe_columns *columns, pe_column *first, int width) {
    columns->width = width;
    for (int i = 0; i < width; i++) columns->at[i] = first[i];
}

/* Repeats the last of a column's `count` cards up to a whole number of lanes, so that every lane holds a valid hand. */
static inline void pe_pad_column(uint8_t *column, int count) {
    if (count % PE_LANE_STEP) memset(column + count, column[count - 1], (size_t)(pe_round_lanes(count) - count));
}

/* Copies one hand out of `width` columns. */
static inline void pe_read_lane(pe_column *columns, int width, int lane, uint8_t *cards) {
    for (int i = 0; i < width; i++) cards[i] = columns[i][lane];
}

/* Values the `sums` of `lanes` hands of up to seven cards by their ranks alone. */
void pe_look_up_sums(const pe_tables *tables, const uint64_t *sums, int lanes, uint16_t *values);
/* Lists in `pending` the lanes where suits matter, and returns their count. The caller visits them afterwards, because
   a branch in the main loop would often be mispredicted. */
int pe_list_suited(const pe_tables *tables, const uint64_t *sums, int lanes, uint8_t *pending);
/* Values `lanes` hands in which any cards may play, and some may be missing. */
void pe_rank_columns(const pe_ranking *ranking, const pe_columns *cards, int lanes, uint16_t *values);
/* Raises each lane of `best` to the best hand made of `from_first` columns of `first` and `from_second` of `second`. */
void pe_raise_by_subsets(const pe_ranking *ranking, const pe_columns *first, int from_first, const pe_columns *second,
                         int from_second, int lanes, uint16_t *best);
