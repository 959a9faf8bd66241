/* The Independent Chip Model (ICM), which turns tournament stacks into shares of the prizes.

   In this model, by Malmuth and Harville, each place from the first down goes to one of the remaining players, with
   chances in proportion to their stacks. Summing over the finishing orders takes exponential time, so an integral is
   used instead.

   Give each player a clock that rings after an exponentially distributed time, with the stack as its rate. The order in
   which the clocks ring then has just the model's chances. So a player's equity is one integral over the time t at
   which that player's clock rings:

       the integral of  rate * exp(-rate * t) * (the sum over k of prizes[k] * P(just k other clocks rang before t)).

   The clocks are independent, so one pass forward and one pass back over the players give the inner sum for all of
   them, and nothing is ever subtracted. With t = exp(u - exp(-u)), the integrand is smooth and dies away doubly
   exponentially at both ends. The trapezoid rule in u then reaches machine precision with a few dozen to a few hundred
   points. */
#pragma once
#include "base/portable.h"

enum { PE_MAX_ICM_PLAYERS = 100 };

/* Writes an equity for each of the `players`. At least one stack must be above 0, and each that is must lie between
   1e-100 and 1e100. A player whose stack is 0 is out, and gets 0. `scratch` must have room for players * players
   doubles. */
void pe_icm(const double *stacks, int players, const double *prizes, int prize_count, double *scratch,
            double *equities);
