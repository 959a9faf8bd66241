#include "equity/icm.h"

#include <math.h>

#define FIRST_U (-3.75)     /* Here t is under 1e-20, in units of the mean time until the first clock rings. */
#define MAX_MEAN_TIMES 45.0 /* The chance that a clock takes so many times its mean is under 1e-19. */

/* The players who still have chips, from the largest stack down. */
typedef struct {
    int count, paid_places;
    int numbers[PE_MAX_ICM_PLAYERS];  /* each player's index among the caller's stacks */
    double rates[PE_MAX_ICM_PLAYERS]; /* the stacks, scaled to add up to 1 */
} player_list;

static void list_players(const double *stacks, int players, player_list *list) {
    double total = 0;
    list->count = 0;
    for (int player = 0; player < players; player++) {
        if (stacks[player] == 0) continue;
        int at = list->count++;
        for (; at && stacks[list->numbers[at - 1]] < stacks[player]; at--) list->numbers[at] = list->numbers[at - 1];
        list->numbers[at] = player;
        total += stacks[player];
    }
    for (int i = 0; i < list->count; i++) list->rates[i] = stacks[list->numbers[i]] / total;
}

/* Adds the integrand at the time `t`, times `dt`, to each player's equity. */
static void add_point(const player_list *list, const double *prizes, double t, double dt, double *before,
                      double *equities) {
    int count = list->count, paid = list->paid_places;
    double rung[PE_MAX_ICM_PLAYERS], waiting[PE_MAX_ICM_PLAYERS], worth[PE_MAX_ICM_PLAYERS + 1];
    for (int i = 0; i < count; i++) {
        /* The smaller of the two chances is found directly, so that it keeps its precision. */
        double x = list->rates[i] * t, smaller = x < 0.5 ? -expm1(-x) : exp(-x);
        rung[i] = x < 0.5 ? smaller : 1 - smaller;
        waiting[i] = x < 0.5 ? 1 - smaller : smaller;
    }
    /* before[i * paid + k] is the chance that just k of the first i clocks have rung, for k up to i. */
    before[0] = 1;
    for (int i = 0; i + 1 < count; i++) {
        const double *row = before + i * paid;
        double *next = before + (i + 1) * paid;
        next[0] = row[0] * waiting[i];
        for (int k = 1; k < pe_min(i + 1, paid); k++) next[k] = row[k] * waiting[i] + row[k - 1] * rung[i];
        if (i + 1 < paid) next[i + 1] = row[i] * rung[i];
    }
    /* worth[k] is the prize that player i expects if it rings now, and k of the clocks listed before it have rung. */
    for (int k = 0; k < paid; k++) worth[k] = prizes[k];
    worth[paid] = 0;
    for (int i = count - 1; i >= 0; i--) {
        double prize = 0;
        for (int k = 0; k < pe_min(i + 1, paid); k++) prize += before[i * paid + k] * worth[k];
        equities[list->numbers[i]] += list->rates[i] * dt * waiting[i] * prize;
        for (int k = 0; k < pe_min(i, paid); k++) worth[k] = worth[k] * waiting[i] + worth[k + 1] * rung[i];
    }
}

void pe_icm(const double *stacks, int players, const double *prizes, int prize_count, double *scratch,
            double *equities) {
    player_list list;
    list_players(stacks, players, &list);
    for (int player = 0; player < players; player++) equities[player] = 0;
    list.paid_places = pe_min(prize_count, list.count);
    while (list.paid_places && prizes[list.paid_places - 1] == 0) list.paid_places--;
    if (!list.paid_places) return;

    /* The time of the k-th ring is spread over about 1 / sqrt(k) in u, so later places need a finer step. A multiple of
       1/256 keeps every u exact. */
    double step = floor(256 / (3.8 + 1.15 * sqrt(list.paid_places))) / 256;
    /* Once as many of the quickest clocks have rung as there are prizes, no prize is left, so the integral ends. */
    double last_u = log(MAX_MEAN_TIMES / list.rates[list.paid_places - 1]) + step;
    for (double u = FIRST_U; u < last_u; u += step) {
        double shrink = exp(-u), t = exp(-shrink) / shrink;
        add_point(&list, prizes, t, t * (1 + shrink) * step, scratch, equities);
    }
}
