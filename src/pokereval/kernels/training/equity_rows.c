#include "training/equity_rows.h"

#include <math.h>

#include "batch/batch.h"
#include "equity/exact.h"
#include "equity/sample.h"

typedef struct {
    pe_spot spot;
    pe_sampler sampler;
    pe_range ranges[];
} work;

static bool lay_row(const pe_equity_rows *rows, const uint8_t *cards, work *w) {
    pe_spot *spot = &w->spot;
    if (!pe_all_dealt(&spot->game->deck, cards, rows->known)) return false;
    for (int i = 0; i < rows->known; i++) spot->cards[rows->places[i]] = cards[i];
    pe_fill_stub(spot, cards, rows->known);
    for (int i = 0; i < spot->range_count; i++) {
        pe_make_range(&w->ranges[i], rows->spot->ranges[i]->seat, rows->weights, spot->stub_bits);
        spot->ranges[i] = &w->ranges[i];
    }
    return true;
}

static bool count_exactly(const pe_spot *spot, pe_tally *tally) {
    pe_exact plan;
    bool has_memory = pe_plan_exact(&plan, spot) && pe_run_exact(&plan, 0, (uint64_t)plan.steps, tally, NULL);
    pe_free_exact(&plan);
    return has_memory;
}

static bool count_samples(const pe_equity_rows *rows, int64_t number, work *w, pe_tally *tally) {
    pe_random own;
    if (!pe_start_sampler(&w->sampler, &w->spot, false)) return false;
    pe_seed(&own, rows->seed, (uint64_t)number);
    pe_sample(&w->sampler, own.s, 0, rows->samples, tally);
    free(w->sampler.pickers);
    return true;
}

/* False when memory runs out. */
static bool find_equity(const pe_equity_rows *rows, int64_t number, work *w, double *equity) {
    const pe_spot *spot = &w->spot;
    pe_tally tally;
    double won = 0, total = 0;
    *equity = NAN;
    if (!pe_ranges_fit(spot->ranges, spot->range_count)) return true;
    if (!pe_start_tally(&tally, spot->seat_count, spot->game->side_count)) return false;
    bool has_memory = rows->samples ? count_samples(rows, number, w, &tally) : count_exactly(spot, &tally);
    pe_finish_tally(&tally);
    for (int code = 0; code < tally.codes; code++)
        won += rows->shares[code] * tally.cells[code].weight, total += tally.cells[code].weight;
    if (total > 0) *equity = won / total;
    pe_free_tally(&tally);
    return has_memory;
}

int64_t pe_run_equity_rows(const pe_equity_rows *rows, const uint8_t *cards, const int64_t *numbers, int64_t count,
                           double *equities) {
    work *w = malloc(sizeof *w + (size_t)rows->spot->range_count * sizeof *w->ranges);
    if (!w) return PE_NO_MEMORY;
    w->spot = *rows->spot;
    int64_t result = PE_ALL_GOOD;
    for (int64_t row = 0; row < count && result == PE_ALL_GOOD; row++) {
        if (!lay_row(rows, cards + row * rows->known, w)) result = row;
        else if (!find_equity(rows, numbers[row], w, &equities[row])) result = PE_NO_MEMORY;
    }
    free(w);
    return result;
}
