#include "equity/sampling/card_demand.h"

#include <math.h>

/* A sample stands in for a long range, and is taken afresh in each round. A hand that was too rare for one sample gets
   into a later one if the factors turn against all the other hands. */
enum { SAMPLE_SIZE = PE_COMBOS, STEPS_PER_ROUND = 12, MAX_ROUNDS = 50, MAX_HANDS_VISITED = 1 << 24 };
/* `min_factor` keeps the product of a hand's factors far from underflow. */
static const double tolerance = 0.04, min_factor = 1e-15;

typedef struct {
    int count;
    uint64_t hands[SAMPLE_SIZE];
    double weights[SAMPLE_SIZE];
} sample;

static void add_hand(sample *s, uint64_t hand, double weight) {
    s->hands[s->count] = hand, s->weights[s->count++] = weight;
}

/* Samples a range that is not listed, by trying random hands of the stub. */
static void sample_unlisted(sample *s, const pe_range *range) {
    pe_random random;
    pe_pool pool;
    pe_seed(&random, pe_trial_seed, 0);
    pe_fill_pool(&pool, range->stub);
    for (int tries = 0; s->count < SAMPLE_SIZE && tries < 16 * SAMPLE_SIZE; tries++) {
        uint64_t hand = pe_draw_from_pool(&pool, range->size, &random);
        double weight = pe_hand_weight(range, hand);
        if (weight > 0) add_hand(s, hand, weight);
    }
}

/* Samples a long list systematically. It takes hands at even steps of the running total of weight times factor, and
   weights each hand by the number of steps that fall on it. */
static void sample_systematically(sample *s, const pe_range *range, const double *factors) {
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
    if (!range->bits) sample_unlisted(s, range);
    else if (range->count > SAMPLE_SIZE) sample_systematically(s, range, factors);
    else
        for (int i = 0; i < range->count; i++) add_hand(s, range->bits[i], pe_listed_weight(range, i));
}

/* Writes the chance that a seat with this sample of hands holds each card, under these `factors`. */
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

/* Moves each factor toward the solution, and returns whether every equation already held within the tolerance. All the
   cards of a hand change its weight at once, so a full step would overshoot. The square root takes half a step. */
static bool scale_factors(pe_card_demand *demand, int count) {
    bool is_solved = true;
    for (int card = 0; card < PE_JOKER; card++) {
        double sum = demand->factors[card];
        for (int seat = 0; seat < count; seat++) sum += demand->held[seat][card];
        is_solved &= fabs(sum - 1) < tolerance;
        double factor = demand->factors[card] / sqrt(sum);
        demand->factors[card] = factor < min_factor ? min_factor : factor;
    }
    return is_solved;
}

void pe_clear_demand(pe_card_demand *demand) {
    memset(demand->held, 0, sizeof demand->held);
    for (int card = 0; card < PE_JOKER; card++) demand->factors[card] = 1;
}

bool pe_find_demand(pe_card_demand *demand, const pe_range *const *ranges, int count) {
    sample *samples = malloc((size_t)count * sizeof *samples);
    if (!samples) return false;
    pe_clear_demand(demand);
    bool is_solved = false;
    for (int round = 0, visited = 0; !is_solved && round < MAX_ROUNDS && visited < MAX_HANDS_VISITED; round++) {
        for (int seat = 0; seat < count; seat++) {
            if (pe_first_with_same_hands(ranges, seat) < seat) continue;
            take_sample(&samples[seat], ranges[seat], demand->factors);
            visited += ranges[seat]->bits ? ranges[seat]->count : MAX_HANDS_VISITED / MAX_ROUNDS;
        }
        for (int step = 0; !is_solved && step < STEPS_PER_ROUND; step++) {
            for (int seat = 0; seat < count; seat++) {
                int first = pe_first_with_same_hands(ranges, seat);
                if (first < seat) memcpy(demand->held[seat], demand->held[first], sizeof demand->held[seat]);
                else find_held(&samples[seat], ranges[seat]->size, demand->factors, demand->held[seat]);
            }
            is_solved = scale_factors(demand, count);
        }
    }
    free(samples);
    return true;
}
