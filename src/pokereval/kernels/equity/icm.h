/* The Malmuth-Harville model of a tournament: each place, from the first down, goes to one of the players who are left,
   with chances in proportion to their stacks.

   That is the order in which clocks ring, if each player's rings after an exponential time whose rate is the stack. So
   a player's equity is one integral over the time t at which its clock rings:

       the integral of  rate * exp(-rate * t) * (the sum over k of prizes[k] * P(just k other clocks rang before t)).

   The clocks are independent, so one pass forward and one back over the players give that sum for all of them, and
   nothing is ever subtracted. With t = exp(u - exp(-u)), the integrand is smooth and dies away doubly exponentially at
   both ends, and the trapezoid rule in u then reaches machine precision with a few dozen to a few hundred points. */
#pragma once
#include "base/portable.h"

enum { PE_MAX_ICM_PLAYERS = 100 };

/* Writes an equity for each of the `players`. Some stack must be above 0, and those that are must lie between 1e-100
   and 1e100. A player whose stack is 0 is out, and gets 0. `scratch` has room for players * players doubles. */
void pe_icm(const double *stacks, int players, const double *prizes, int prize_count, double *scratch,
            double *equities);
