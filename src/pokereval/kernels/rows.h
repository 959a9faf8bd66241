/* Without SIMD, transposing costs more than it saves, so packed rows of bytes are valued where they lie. */
#pragma once
#include "backend.h"

/* Values PE_LANES rows of five or seven cards. False if it cannot, or if a card is repeated or not in the deck. */
int64_t pe_rank_rows(const pe_ranking *ranking, const uint8_t *rows, int width, int64_t count, uint16_t *values);
