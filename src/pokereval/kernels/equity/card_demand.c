#include "equity/card_demand.h"

#include <math.h>

/* A long range is stood in for by a sample, which is taken afresh in each round. Hands that were too rare for one
   sample come into a later one if the factors turn against all the others. */
enum { SAMPLE_SIZE = PE_COMBOS, STEPS_A_ROUND = 12, MAX_ROUNDS = 50, MAX_HANDS_VISITED = 1 << 24 };
/* The least factor keeps the product of a hand's factors far from underflow. */
static const double tolerance = 0.04, least_factor = 1e-15;

typedef struct {
    int count;
    uint64_t hands[SAMPLE_SIZE];
    double weights[SAMPLE_SIZE];
} sample;

static void add_hand(sample *s, uint64_t hand, double weight) {
    s->hands[s->count] = hand, s->weights[s->count++] = weight;
}

static void sample_by_trying(sample *s, const pe_range *range) {
    static const uint64_t fixed_seed[4] = {0};
    pe_random random;
    pe_pool pool;
    pe_seed(&random, fixed_seed, 0);
    pe_fill_pool(&pool, range->stub);
    for (int tries = 0; s->count < SAMPLE_SIZE && tries < 16 * SAMPLE_SIZE; tries++) {
        uint64_t hand = pe_random_hand(&pool, range->size, &random);
        double weight = pe_hand_weight(range, hand);
        if (weight > 0) add_hand(s, hand, weight);
    }
}

/* Takes hands at even steps of their weight times their factor, and weighs each by the steps that it covers. */
static void sample_by_steps(sample *s, const pe_range *range, const double *factors) {
    double total = 0, reached = 0;
    for (int i = 0; i < range->count; i++)
        total += pe_listed_weight(range, i) * pe_hand_factor(factors, range->bits[i], range->size);
    double step = total / SAMPLE_SIZE, next = step / 2;
    for (int i = 0; i < range->count && s->count < SAMPLE_SIZE; i++) {
        double factor = pe_hand_factor(factors, range->bits[i], range->size);
        int steps = 0;
        for (reached += pe_listed_weight(range, i) * factor; next < reached; next += step) steps++;
        if (steps) add_hand(s, range->bits[i], steps / factor);
    }
}

static void take_sample(sample *s, const pe_range *range, const double *factors) {
    s->count = 0;
    if (!range->bits) sample_by_trying(s, range);
    else if (range->count > SAMPLE_SIZE) sample_by_steps(s, range, factors);
    else
        for (int i = 0; i < range->count; i++) add_hand(s, range->bits[i], pe_listed_weight(range, i));
}

static void find_held(const sample *s, int size, const double *factors, double *held) {
    double total = 0;
    memset(held, 0, PE_JOKER * sizeof *held);
    for (int i = 0; i < s->count; i++) {
        double weight = s->weights[i] * pe_hand_factor(factors, s->hands[i], size);
        total += weight;
        for (uint64_t left = s->hands[i]; left; left &= left - 1) held[pe_lowest_bit(left)] += weight;
    }
    for (int card = 0; total > 0 && card < PE_JOKER; card++) held[card] /= total;
}

/* Returns whether every equation nearly held already. The cards of a hand all move its weight, so a full step would
   overshoot, and the square root halves it. */
static bool scale_factors(pe_card_demand *demand, int count) {
    bool is_solved = true;
    for (int card = 0; card < PE_JOKER; card++) {
        double sum = demand->free[card];
        for (int seat = 0; seat < count; seat++) sum += demand->held[seat][card];
        is_solved &= fabs(sum - 1) < tolerance;
        double factor = demand->free[card] / sqrt(sum);
        demand->free[card] = factor < least_factor ? least_factor : factor;
    }
    return is_solved;
}

void pe_no_demand(pe_card_demand *demand) {
    memset(demand->held, 0, sizeof demand->held);
    for (int card = 0; card < PE_JOKER; card++) demand->free[card] = 1;
}

bool pe_find_demand(pe_card_demand *demand, const pe_range *const *ranges, int count) {
    sample *samples = malloc((size_t)count * sizeof *samples);
    if (!samples) return false;
    pe_no_demand(demand);
    bool is_solved = false;
    for (int round = 0, visited = 0; !is_solved && round < MAX_ROUNDS && visited < MAX_HANDS_VISITED; round++) {
        for (int seat = 0; seat < count; seat++) {
            if (pe_first_alike(ranges, seat) < seat) continue;
            take_sample(&samples[seat], ranges[seat], demand->free);
            visited += ranges[seat]->bits ? ranges[seat]->count : MAX_HANDS_VISITED / MAX_ROUNDS;
        }
        for (int step = 0; !is_solved && step < STEPS_A_ROUND; step++) {
            for (int seat = 0; seat < count; seat++) {
                int first = pe_first_alike(ranges, seat);
                if (first < seat) memcpy(demand->held[seat], demand->held[first], sizeof demand->held[seat]);
                else find_held(&samples[seat], ranges[seat]->size, demand->free, demand->held[seat]);
            }
            is_solved = scale_factors(demand, count);
        }
    }
    free(samples);
    return true;
}
