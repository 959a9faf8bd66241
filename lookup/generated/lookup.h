/* Written by lookup/generate.py. Do not edit. */
#pragma once
#include "base/portable.h"

#define PE_SLOT_BITS 17
#define PE_ROW_BITS 14
#define PE_PAGE_HIGH_CARD 0
#define PE_PAGE_PAIR 90
#define PE_PAGE_TWO_PAIR 117
#define PE_PAGE_TRIPS 130
#define PE_PAGE_STRAIGHT 144
#define PE_PAGE_FLUSH 144
#define PE_PAGE_FULL_HOUSE 236
#define PE_PAGE_QUADS 237
#define PE_PAGE_STRAIGHT_FLUSH 238
#define PE_PAGE_FIVE_OF_A_KIND 239
extern PE_HIDDEN const uint32_t pe_rank_keys[14];
extern PE_HIDDEN const uint16_t pe_row_shifts[16384];
extern PE_HIDDEN const uint8_t pe_lead_of_two[16];
extern PE_HIDDEN const uint8_t pe_lead_of_three[16];
extern PE_HIDDEN const uint16_t pe_high_plain[131072];
extern PE_HIDDEN const uint16_t pe_high_suited[49152];
