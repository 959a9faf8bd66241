/* Without SIMD, transposing costs more than it saves, so packed rows of bytes are valued where they lie. */
#pragma once
#include "simd/backend.h"

/* Values whole blocks among `count` packed `rows` of `width` five or seven, until one has a bad card. Returns the
   number of rows done. */
int64_t pe_rank_rows(const pe_ranking *ranking, const uint8_t *rows, int width, int64_t count, uint16_t *values);
