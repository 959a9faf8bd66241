#include "training/equity_rows.h"

#include <math.h>

#include "batch/batch.h"
#include "equity/exact/exact.h"
#include "equity/sampling/sample.h"

typedef struct {
    pe_spot spot;
    pe_sampler sampler;
    pe_sample_scratch *scratch; /* NULL unless the rows are sampled */
    pe_range ranges[];
} row_work;

/* For ranges of over two cards, listing this many hands takes as long as drawing one hand by trial and error. */
static const double listed_for_each_draw = 64;
/* With several ranges, this allows for the trial deals that the sampler draws before its samples. */
static const double trial_draws = 2048;

/* Puts a row's cards into the spot. Returns false if the deck cannot supply them. */
static bool load_row(const pe_equity_rows *rows, const uint8_t *cards, pe_spot *spot) {
    if (!pe_all_dealt(&spot->game->deck, cards, rows->width)) return false;
    for (int i = 0; i < rows->known; i++) spot->cards[rows->places[i]] = cards[i];
    pe_fill_stub(spot, cards, rows->width);
    return true;
}

/* Builds the range that the row's cards leave, which every seat with a range shares. Returns false when memory runs
   out. */
static bool load_ranges(const pe_equity_rows *rows, row_work *w) {
    pe_spot *spot = &w->spot;
    const pe_range *const *templates = rows->spot->ranges;
    if (!spot->range_count) return true;
    double max_listed = listed_for_each_draw * ((double)rows->samples + (spot->range_count > 1) * trial_draws);
    if (!rows->samples || max_listed > PE_MAX_LISTED) max_listed = PE_MAX_LISTED;
    pe_free_range(w->ranges);
    if (rows->weights) pe_make_range(w->ranges, templates[0]->seat, rows->weights, spot->stub_bits);
    else if (!pe_range_of_set(w->ranges, templates[0]->seat, templates[0]->set, spot->stub_bits, max_listed))
        return false;
    for (int i = 1; i < spot->range_count; i++) pe_share_range(&w->ranges[i], templates[i]->seat, w->ranges);
    for (int i = 0; i < spot->range_count; i++) spot->ranges[i] = &w->ranges[i];
    return true;
}

/* Adds every deal of the spot to the tally. Returns false when memory runs out. */
static bool count_exactly(const pe_spot *spot, pe_tally *tally) {
    pe_exact_plan plan;
    bool has_memory = pe_plan_exact(&plan, spot, INFINITY) && pe_run_exact(&plan, 0, (uint64_t)plan.steps, tally, NULL);
    pe_free_exact(&plan);
    return has_memory;
}

/* Adds deals from the random stream of row `number` to the tally. Returns false when memory runs out. */
static bool count_samples(const pe_equity_rows *rows, int64_t number, row_work *w, pe_tally *tally) {
    pe_random own;
    bool has_memory = pe_start_sampler(&w->sampler, &w->spot, false);
    pe_seed(&own, rows->seed, (uint64_t)number);
    if (has_memory) pe_sample(&w->sampler, own.s, 0, rows->samples, w->scratch, tally);
    pe_free_sampler(&w->sampler);
    return has_memory;
}

/* Writes the first seat's equity in the loaded row, or NaN if no deal is possible. Returns false when memory runs
   out. */
static bool find_equity(const pe_equity_rows *rows, int64_t number, row_work *w, double *equity) {
    const pe_spot *spot = &w->spot;
    pe_tally tally;
    double won = 0, total = 0;
    *equity = NAN;
    if (!load_ranges(rows, w)) return false;
    if (!pe_ranges_fit(spot->ranges, spot->range_count)) return true;
    bool has_memory = pe_start_tally(&tally, spot->seat_count, spot->game->side_count) &&
                      (rows->samples ? count_samples(rows, number, w, &tally) : count_exactly(spot, &tally)) &&
                      pe_finish_tally(&tally);
    for (int code = 0; has_memory && code <= tally.void_code; code++) {
        double weight = tally.cells[code * tally.seats].weight;
        won += rows->shares[code] * weight, total += weight;
    }
    if (total > 0) *equity = won / total;
    pe_free_tally(&tally);
    return has_memory;
}

int64_t pe_run_equity_rows(const pe_equity_rows *rows, const uint8_t *cards, const int64_t *numbers, int64_t count,
                           double *equities) {
    row_work *w = malloc(sizeof *w + (size_t)pe_max(rows->spot->range_count, 1) * sizeof *w->ranges);
    if (!w) return PE_NO_MEMORY;
    w->scratch = NULL;
    if (rows->samples && !(w->scratch = pe_new_sample_scratch())) return free(w), PE_NO_MEMORY;
    w->spot = *rows->spot, w->ranges->owns_lists = false;
    int64_t result = PE_ALL_GOOD;
    for (int64_t row = 0; row < count && result == PE_ALL_GOOD; row++) {
        if (!load_row(rows, cards + row * rows->width, &w->spot)) result = row;
        else if (!find_equity(rows, numbers[row], w, &equities[row])) result = PE_NO_MEMORY;
    }
    pe_free_range(w->ranges);
    free(w->scratch), free(w);
    return result;
}
