/* The scalar backend values packed rows of bytes where they lie, because transposing would cost more than it saves. */
#pragma once
#include "simd/backend.h"

/* Values packed rows of five or seven cards, a whole block at a time, and stops at a block with a bad card. Returns the
   number of rows done. */
int64_t pe_rank_rows(const pe_ranking *ranking, const uint8_t *rows, int width, int64_t count, uint16_t *values);
