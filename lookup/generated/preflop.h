/* Written by lookup/preflop.py. Do not edit. */
#pragma once
#include "base/portable.h"

#define PE_SUIT_PATTERNS 15
#define PE_PREFLOP_BOARDS 1712304
extern PE_HIDDEN const uint8_t pe_suit_patterns[256];
extern PE_HIDDEN const uint32_t pe_preflop[125580];
