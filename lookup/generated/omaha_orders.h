/* Written by lookup/omaha_orders.py. Do not edit. */
#pragma once
#include "base/portable.h"

/* One hand of each class, best first, at six bits a card. */
typedef struct {
    const char *game;
    int size, count;
    const uint32_t *hands;
} pe_hand_order;

#define PE_HAND_ORDERS 3
extern PE_HIDDEN const pe_hand_order pe_hand_orders[PE_HAND_ORDERS];
