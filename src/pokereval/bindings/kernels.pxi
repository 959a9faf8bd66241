# Declares the C functions and structs that the bindings use, by header. Each header documents its own names.
#
# chip_kernels.pxi declares those for chips and the table engine. A header that only one file uses may be declared in
# that file.

cimport cython
from cpython.buffer cimport (
    PyBUF_C_CONTIGUOUS, PyBUF_FORMAT, PyBUF_STRIDES, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
)
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.conversion cimport PyOS_string_to_double
from cpython.long cimport PyLong_AsLongLongAndOverflow, PyLong_AsUnsignedLongLongMask
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from cpython.unicode cimport PyUnicode_AsUTF8AndSize
from libc.math cimport INFINITY, sqrt
from libc.stdint cimport UINT32_MAX, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, getenv, malloc
from libc.string cimport memcmp, memcpy, memset


cdef extern from "Python.h":
    ctypedef struct PyObject
    ctypedef PyObject *(*PyCFunction)(PyObject *, PyObject *)
    ctypedef struct PyMethodDef:
        const char *ml_name
        PyCFunction ml_meth
        int ml_flags
        const char *ml_doc
    int METH_FASTCALL, METH_KEYWORDS
    object PyCFunction_NewEx(PyMethodDef *, PyObject *, object)
    object PyObject_Vectorcall(object, PyObject **, size_t, PyObject *)
    Py_ssize_t PyVectorcall_NARGS(size_t count)

cdef extern from "ranking/value.h" nogil:
    enum:
        PE_JOKER, PE_MAX_JOKERS, PE_MAX_CARDS, PE_MISSING, PE_HAND_SIZE, PE_HASHED_CARDS
    ctypedef enum pe_suit_rule:
        PE_RANKS_ONLY, PE_FLUSH_HELPS, PE_FLUSH_HURTS, PE_BADUGI
    ctypedef struct pe_deck:
        pass
    ctypedef struct pe_hand:
        pass
    ctypedef struct pe_tables:
        const uint16_t *plain
        const uint16_t *suited
        bint ace_low
    ctypedef struct pe_seeds:
        const uint8_t *symbols
        const uint16_t *values
        size_t count
    ctypedef struct pe_ranking:
        pe_tables tables
        pe_deck deck
    const uint32_t pe_rank_keys[]
    uint32_t pe_slot(uint32_t key)
    int pe_deck_size(const pe_deck *deck)
    int pe_first_bad_card(const pe_deck *deck, const uint8_t *cards, int count)
    bint pe_all_dealt(const pe_deck *deck, const uint8_t *cards, int count)
    void pe_start_tables(pe_tables *tables, pe_suit_rule rule, int size, int lowest_rank, int copies)
    void pe_standard_tables(pe_tables *tables)
    uint16_t *pe_fill_slots(const pe_tables *tables, pe_seeds seeds)
    uint16_t *pe_fill_suited(const pe_tables *tables, pe_seeds seeds)
    uint16_t *pe_fill_four_flush(pe_tables *tables, pe_seeds seeds)
    void pe_attach_tables(pe_tables *tables, const uint16_t *plain, const uint16_t *suited,
                          const uint16_t *completed, const uint16_t *four_flush)
    void pe_make_ranking(pe_ranking *ranking, const pe_tables *tables, uint64_t absent, int jokers, bint bug,
                         uint64_t wild)
    int pe_evaluate(const pe_ranking *ranking, const uint8_t *cards, int count)
    pe_hand pe_card_under(const pe_ranking *ranking, int card, uint64_t wild)
    int pe_best_of(const pe_tables *tables, const pe_hand *cards, int count)
    bint pe_are_distinct(const pe_ranking *ranking, const uint8_t *cards, int count)
    bint pe_all_supplied(const pe_ranking *ranking, const uint8_t *cards, int count)

cdef extern from "reader.h":
    enum:
        PE_MAX_LISTED_CARDS, PE_READ_UNKNOWN, PE_READ_GROUPS
    int pe_read_cards(object source, uint8_t *cards, int count, int limit, int options)
    int pe_read_item(object item, uint8_t *cards, int count, int limit, int options)
    int pe_read_in_place(object source, uint8_t *cards, int count)
    enum:
        NUMPY_WRITEABLE
    ctypedef struct numpy_dtype:
        char kind, code, byte_order
    ctypedef struct numpy_array:
        const char *data
        int dimensions, flags
        const Py_ssize_t *shape
        const Py_ssize_t *strides
        const numpy_dtype *dtype
    bint pe_is_ndarray(object source)
    bint pe_is_plain_iterable(object source)
    bint pe_is_numpy_integer(object source)

cdef extern from "quick_value.h":
    int pe_quick_value(const pe_ranking *ranking, object source)
    object pe_ready_int(int value)

cdef extern from "ranking/best_cards.h" nogil:
    ctypedef struct pe_use:
        int min_hole, max_hole
    ctypedef struct pe_wanted_hand:
        const uint8_t *cards
        int count, holes
        uint64_t wild
        pe_use use
        int value
        const uint8_t *ranks
        int size, suited
    bint pe_find_cards(const pe_ranking *ranking, const pe_wanted_hand *wanted, uint8_t *found)

cdef extern from "ranking/pairs.h" nogil:
    bint pe_pairs_apply(const pe_ranking *ranking)
    uint16_t *pe_fill_pairs(const pe_tables *tables)

cdef extern from "ranking/frequencies.h" nogil:
    ctypedef struct pe_frequencies:
        int holding_count
    void pe_start_frequencies(pe_frequencies *counter, const pe_ranking *ranking, int size)
    void pe_count_hands(const pe_frequencies *counter, int lead, int part, int parts, uint64_t *counts)

cdef extern from "simd/backend.h" nogil:
    ctypedef struct pe_backend:
        const char *name
    ctypedef struct pe_random:
        uint64_t s[4]
    const pe_backend *pe_kernels
    const pe_backend *pe_supported_backend(int index)
    void pe_use_backend(const pe_backend *backend)
    void pe_seed(pe_random *random, const uint64_t *seed, uint64_t stream)
    void pe_shuffle_front(pe_random *random, uint8_t *cards, int count, int wanted)

cdef extern from "game/game.h" nogil:
    enum:
        PE_MAX_SIDES, PE_MAX_HOLE, PE_MAX_BOARD, PE_MAX_GROUPS, PE_NONE, PE_WATCH_PAIRS
    ctypedef enum pe_side_kind:
        PE_POKER_HAND, PE_SUIT_CARD, PE_POINTS, PE_BETWEEN
    ctypedef enum pe_choice:
        PE_NO_CHOICE, PE_CHOOSE_RANK, PE_CHOOSE_CARD
    ctypedef struct pe_places:
        uint32_t board, markers
    ctypedef struct pe_side:
        pe_side_kind kind
        bint lowest, must_beat_markers, down_only
        const pe_ranking *ranking
        const uint16_t *pairs
        pe_use use
        uint64_t board_counts
        int group_count, suit, lowest_under, ace_bonus, target, bust
        uint32_t groups[PE_MAX_GROUPS]
        pe_places suit_from
        int points[13]
    ctypedef struct pe_game:
        pe_deck deck
        int side_count, follow_rank, watch, board_size, board_count, marker_size, min_counted, max_counted
        pe_side sides[PE_MAX_SIDES]
        bint plain, last_marker_wild, low_hole_wild
        uint64_t barred_cards, void_cards, hole_counts, total_counts
        pe_places wild_ranks, killed_ranks, barred_held, barred_shown
        pe_choice choice
        uint32_t up, always_up, down
    ctypedef struct pe_seat:
        const uint8_t *cards
        int count
        uint32_t up, unlisted, undealt
        bint own_wilds
        uint64_t wild
    ctypedef struct pe_table:
        const uint8_t *board
        const uint8_t *markers
        const uint8_t *exposed
        int boards, marker_count, exposed_count, spare_marker
        uint64_t wild, killed, barred_held, barred_shown
        bint is_void
    bint pe_counts_fit(const pe_game *game, const pe_side *side, int holes, int boards)
    void pe_list_groups(pe_side *side)
    pe_seat pe_make_seat(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed,
                         int exposed_count)
    void pe_read_table(const pe_game *game, pe_table *table, const pe_seat *seats, int seat_count)
    int pe_score(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat, uint64_t *wild)
    int pe_plain_score(const pe_side *side, const uint8_t *hole, int holes,
                       const uint8_t *board, int boards)
    uint64_t pe_own_wilds(const pe_game *game, const pe_seat *seat, uint64_t killed, int card_count)
    int pe_misplaced(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count)
    int pe_total(const pe_side *side, const pe_table *table, const pe_seat *seat)

cdef extern from "game/claims.h" nogil:
    enum:
        PE_MAX_TABLE_SEATS
    ctypedef struct pe_pot_rules:
        int sides
        bint carries, must_qualify, odd_chips_by_card
        uint32_t carried_sides
        int parts[PE_MAX_SIDES]
    ctypedef struct pe_contest:
        int seats
        uint64_t declared[2]
        bint is_void
        uint16_t values[PE_MAX_SIDES][PE_MAX_TABLE_SEATS]
    ctypedef struct pe_claim:
        int side, part
        uint64_t seats
    bint pe_several(uint64_t seats)
    void pe_value_seats(const pe_game *game, pe_table *table, const pe_seat *seats, int count, uint64_t live,
                        pe_contest *contest)
    uint64_t pe_best_seats(const uint16_t *values, int count, uint64_t seats)
    int pe_list_claims(const pe_pot_rules *rules, const uint64_t *winners, uint64_t seats, bint is_void,
                       pe_claim *claims)
    int pe_judge(const pe_pot_rules *rules, const pe_contest *contest, uint64_t seats, pe_claim *claims)
    int pe_odd_chip_place(const pe_pot_rules *rules, const pe_contest *contest, uint64_t seats, int own)

cdef extern from "batch/batch.h" nogil:
    enum:
        PE_MAX_DIMENSIONS, PE_ALL_GOOD, PE_NO_MEMORY
    ctypedef struct pe_shape:
        int dimensions
        int64_t sizes[PE_MAX_DIMENSIONS]
    ctypedef struct pe_array:
        char *data
        const char *end
        int64_t strides[PE_MAX_DIMENSIONS]
        int64_t card_stride
        int width, item_size
        bint is_mask, is_signed, is_swapped, has_pad
        uint64_t pad
    ctypedef struct pe_batch:
        const pe_ranking *ranking
        const pe_game *game
        const pe_side *side
        pe_shape shape
        pe_array hole, board, markers, out
        bint has_exposed, own_wilds
        uint8_t exposed[PE_MAX_CARDS]
        int exposed_count
        uint64_t wild
    int64_t pe_run_batch(const pe_batch *batch, int64_t first, int64_t stop)

cdef extern from "batch/packing.h" nogil:
    bint pe_find_pitch(const pe_shape *shape, const pe_array *array, int64_t *pitch)
    void pe_pack_cards(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, uint8_t *cards)
    void pe_pack_numbers(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, int64_t *numbers)
    int pe_pack_masks(const pe_shape *shape, const pe_array *array, int64_t first, int64_t count, int width,
                      uint8_t *cards)

cdef extern from "ranges/combos.h" nogil:
    const double PE_MAX_WEIGHT
    void pe_combine_combos(const double *first, const double *second, char operation, double *result)
    void pe_block_combos(double *weights, int card)
    int pe_count_combos(const double *weights)
    bint pe_are_weights(const double *weights)

cdef extern from "ranges/combo_text.h":
    ctypedef struct pe_word:
        const char *start
        const char *end
    ctypedef struct pe_note:
        int code
        pe_word word, weight
    ctypedef double (*pe_read_double)(const char *text) noexcept
    size_t pe_max_notes(size_t length)
    int pe_read_combo_text(char *text, size_t length, double factor, pe_read_double read_double, double *weights,
                           pe_note *notes)

cdef extern from "ranges/patterns.h" nogil:
    enum:
        PE_MAX_RANGE_HAND
    ctypedef struct pe_member_list:
        pass
    ctypedef struct pe_hand_set:
        int size, count
        const uint64_t *members
        const double *weights
        const uint8_t *codes
        const uint32_t *members_before
        double heaviest
        pe_member_list *list
    const uint32_t pe_binomials[][PE_MAX_RANGE_HAND + 1]
    int pe_count_bits(uint64_t bits)
    size_t pe_set_words(int size)
    uint32_t pe_hand_index(uint64_t hand)
    pe_member_list *pe_new_member_list(const pe_hand_set *set)
    double pe_weight_at(const pe_hand_set *set, uint32_t index)
    int64_t pe_add_matches(const uint64_t *slots, int size, uint64_t *members)
    void pe_add_strongest(const uint32_t *order, int count, int size, double wanted, uint64_t *members)

cdef extern from "omaha_orders.h":
    ctypedef struct pe_hand_order:
        const char *game
        int size, count
        const uint32_t *hands
    enum:
        PE_HAND_ORDERS
    const pe_hand_order pe_hand_orders[]

cdef extern from "equity/tally.h" nogil:
    enum:
        PE_MAX_SEATS, PE_MAX_PLACES, PE_COMBOS, PE_MAX_LISTED, PE_MAX_DIRECT_CODES
    ctypedef struct pe_range:
        int size, count
    ctypedef struct pe_draw:
        int count
        uint8_t places[PE_MAX_CARDS]
    ctypedef struct pe_spot:
        const pe_game *game
        int width, seat_count, board_at, boards, marker_at, markers, spare_at, common_at
        int exposed_count, stub_size, range_count, draw_count, deal_nanoseconds
        uint8_t cards[PE_MAX_PLACES]
        uint8_t exposed[PE_MAX_CARDS]
        uint64_t stub_bits
        int contender_count
        uint8_t contenders[PE_MAX_SEATS]
        int seat_at[PE_MAX_SEATS]
        pe_seat seats[PE_MAX_SEATS]
        uint32_t distinct_markers
        const pe_range *ranges[PE_MAX_SEATS]
        pe_draw draws[PE_MAX_CARDS]
        bint by_combos
        const void *later_draws
    ctypedef struct pe_cell:
        double weight, square
    ctypedef struct pe_tally:
        int seats, void_code, rows
        bint has_memory
        pe_cell *cells
        int *codes
        pe_cell clusters[PE_MAX_SEATS + 1]
        double *by_value
        int value_side
    void pe_fill_stub(pe_spot *spot, const uint8_t *gone, int count)
    void pe_make_range(pe_range *range, int seat, const double *weights, uint64_t stub)
    bint pe_range_of_set(pe_range *range, int seat, const pe_hand_set *set, uint64_t stub, double max_listed)
    void pe_share_range(pe_range *range, int seat, const pe_range *other)
    void pe_free_range(pe_range *range)
    bint pe_start_tally(pe_tally *tally, int seats, int sides)
    bint pe_finish_tally(pe_tally *tally)
    void pe_add_to_cell(pe_tally *tally, int code, int seat, pe_cell cell)
    int pe_code_of_row(const pe_tally *tally, int row)
    void pe_free_tally(pe_tally *tally)

cdef extern from "equity/exact/exact.h" nogil:
    ctypedef enum pe_method:
        PE_RANK_GROUPS, PE_PAIR_SETS, PE_RANDOM_HAND
        PE_ENUMERATION, PE_RANK_MULTISETS, PE_TWO_HANDS, PE_ANY_TWO, PE_MATCHUPS, PE_PREFLOP_TABLE
        PE_SWEEP, PE_TWO_SEATS, PE_THREE_RANGES
    ctypedef struct pe_combo_total:
        pass
    ctypedef struct pe_exact_plan:
        pe_method method
        double steps, seconds
    bint pe_plan_exact(pe_exact_plan *plan, const pe_spot *spot, double budget)
    bint pe_plan_combos(pe_exact_plan *plan, const pe_spot *spot)
    bint pe_run_exact(const pe_exact_plan *plan, uint64_t first, uint64_t stop, pe_tally *tally, pe_combo_total *totals)
    void pe_free_exact(pe_exact_plan *plan)
    void pe_combo_equities(const pe_exact_plan *plan, const pe_combo_total *totals, double *equities)

cdef extern from "equity/sweeps/two_seats.h" nogil:
    ctypedef struct pe_two_seats_plan:
        double steps, nanoseconds
    ctypedef struct pe_hand_total:
        pass
    bint pe_two_seats_apply(const pe_spot *spot)
    pe_two_seats_plan pe_plan_two_seats(const pe_spot *spot, bint for_each_hand)
    bint pe_total_each_hand(const pe_spot *spot, uint64_t first, uint64_t stop, const double *shares,
                            pe_hand_total *totals)

cdef extern from "equity/sampling/sample.h" nogil:
    ctypedef enum pe_draw_method:
        PE_IN_TURN
    ctypedef struct pe_sampler:
        const pe_spot *spot
        pe_draw_method draw_method
        double seconds
        int stream_deals, boards
    bint pe_ranges_fit(const pe_range **ranges, int count)
    bint pe_start_sampler(pe_sampler *sampler, const pe_spot *spot, bint may_cluster)
    void pe_free_sampler(pe_sampler *sampler)
    ctypedef struct pe_sample_scratch:
        pass
    pe_sample_scratch *pe_new_sample_scratch()
    void pe_sample(const pe_sampler *sampler, const uint64_t *seed, uint64_t first, uint64_t stop,
                   pe_sample_scratch *scratch, pe_tally *tally)

cdef extern from "batch/showdowns.h" nogil:
    const int64_t PE_MAX_BATCH_CHIPS
    ctypedef struct pe_showdowns:
        const pe_game *game
        const pe_pot_rules *pot
        int seats, holes, boards, markers
        bint has_common_card
        const uint8_t *hole_cards
        const uint8_t *board_cards
        const uint8_t *marker_cards
        const uint8_t *live
        const int64_t *bets
        const int64_t *dead_money
        int64_t *payouts
    int64_t pe_run_showdowns(const pe_showdowns *tables, int64_t count)

cdef extern from "training/board.h" nogil:
    ctypedef struct pe_suit_classes:
        uint8_t of[4]
    ctypedef struct pe_board:
        const pe_range *live
        uint16_t combos[PE_COMBOS]
        double run_outs
        void *levels
    const double PE_WEIGHT_SCALE
    ctypedef enum pe_measure:
        PE_MASS, PE_SHOWDOWN, PE_PRECISE_SHOWDOWN, PE_STRENGTH, PE_HISTOGRAM
    ctypedef struct pe_board_question:
        pe_measure measure
        double power
        int bins
        pe_suit_classes classes
        uint64_t first, stop
    ctypedef struct pe_reach:
        const void *weights
        bint are_floats
        double heaviest
    ctypedef enum pe_board_status:
        PE_ANSWERED, PE_BAD_WEIGHT, PE_OUT_OF_MEMORY
    enum:
        PE_MAX_RENAMINGS
    int pe_list_renamings(pe_suit_classes classes, uint8_t (*renamings)[4])
    int pe_renamed_combo(const uint8_t *renaming, int first, int second)
    pe_suit_classes pe_find_suit_classes(const pe_spot *spot, const pe_range **ranges, int count)
    bint pe_start_board(pe_board *board, const pe_spot *spot)
    void pe_free_board(pe_board *board)
    pe_board_status pe_ask_board(const pe_board *board, const pe_board_question *question, pe_reach reach,
                                 double *sums, double *counts)
    bint pe_has_net_rows(const pe_board *board)
    bint pe_net_row(const pe_board *board, int hand, double *row)

cdef extern from "training/hand_board.h" nogil:
    ctypedef struct pe_completions:
        int count
    ctypedef struct pe_hand_board:
        pe_completions live
        uint32_t *places
        double run_outs, run_outs_for_two
    bint pe_start_hand_board(pe_hand_board *board, const pe_spot *spot)
    void pe_free_hand_board(pe_hand_board *board)
    ctypedef struct pe_hand_scratch:
        pass
    pe_hand_scratch *pe_new_hand_scratch(const pe_hand_board *board)
    void pe_free_hand_scratch(pe_hand_scratch *scratch)
    bint pe_ask_hand_board(pe_hand_scratch *scratch, pe_reach reach, uint64_t first, uint64_t stop, double *met,
                           double *net)

cdef extern from "base/combinations.h" nogil:
    uint64_t pe_choose(int n, int k)

cdef extern from "equity/draws/holds.h" nogil:
    enum:
        PE_MAX_HOLD_CARDS
        PE_PAYMENT_CODES
    ctypedef struct pe_hold_table:
        int size, deck_size
        uint8_t deck[PE_MAX_CARDS]
        const uint8_t *codes
        double payments[PE_PAYMENT_CODES]
        double *sums[PE_MAX_HOLD_CARDS]
    bint pe_sum_payments(pe_hold_table *table)
    void pe_free_hold_table(pe_hold_table *table)
    bint pe_value_holds(const pe_hold_table *table, const uint8_t *hand, const uint8_t *dead, int dead_count,
                        int usual_draw, int draw_with_ace, double *values)

cdef extern from "equity/icm.h" nogil:
    enum:
        PE_MAX_ICM_PLAYERS
    void pe_icm(const double *stacks, int players, const double *prizes, int prize_count, double *scratch,
                double *equities)

cdef extern from "training/equity_rows.h" nogil:
    ctypedef struct pe_equity_rows:
        const pe_spot *spot
        int width, known
        uint8_t places[PE_MAX_CARDS]
        const double *weights
        const double *shares
        uint64_t samples
        uint64_t seed[4]
    int64_t pe_run_equity_rows(const pe_equity_rows *rows, const uint8_t *cards, const int64_t *numbers,
                               int64_t count, double *equities)

cdef extern from "training/features.h" nogil:
    ctypedef struct pe_features:
        int made, flush_outs, straight_outs, nut_rank
        bint backdoor_flush
    ctypedef struct pe_feature_rules:
        const pe_game *game
        const uint8_t *meanings
        int min_straight_value, min_flush_value
        bint low_ace
    bint pe_features_apply(const pe_game *game)
    bint pe_find_features(const pe_feature_rules *rules, const uint8_t *cards, int holes, int board_places,
                          pe_features *found)

cdef extern from "training/labels.h" nogil:
    enum:
        PE_LABELS
    void pe_label_combos(const pe_feature_rules *rules, const uint8_t *board, int boards, uint64_t dead,
                         uint32_t *labels)
    void pe_weigh_labels(const pe_feature_rules *rules, const double *weights, const uint8_t *board, int boards,
                         uint64_t dead, double *totals)
    void pe_weigh_labels_on_flops(const pe_feature_rules *rules, const double *weights, uint64_t dead, double *totals)

cdef extern from "training/indexer.h" nogil:
    enum:
        PE_MAX_INDEXED
    ctypedef struct pe_indexer:
        int width
        int64_t size
    bint pe_start_indexer(pe_indexer *indexer, const int *rounds, int round_count, int lowest_rank)
    void pe_free_indexer(pe_indexer *indexer)
    int64_t pe_index_rows(const pe_indexer *indexer, const uint8_t *rows, int64_t count, int64_t *indices)
    int pe_cards_of_index(const pe_indexer *indexer, int64_t index, uint8_t *cards)
