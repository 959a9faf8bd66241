# Declares the C functions and structs of kernels/chips and kernels/table. Each header documents its own names.

cdef extern from "chips/pots.h" nogil:
    ctypedef bint c_bool "bool"
    enum:
        PE_MAX_POTS, PE_SAT_OUT
    ctypedef struct pe_chips:
        uint64_t words[6]
    ctypedef struct pe_bets:
        int seats
        const pe_chips *bets
        const pe_chips *limits
        const uint8_t *departures
        pe_chips dead_money, rake
        uint64_t limited
    ctypedef struct pe_pot:
        pe_chips amount
        uint64_t seats
        bint is_vacated
    pe_chips pe_chips_of(int64_t number)
    int pe_lowest_bit(uint64_t bits)
    bint pe_is_huge(pe_chips amount)
    pe_chips pe_plus(pe_chips a, pe_chips b)
    pe_chips pe_even_share(pe_chips amount, int ways, int place)
    int pe_build_pots(const pe_pot_rules *rules, const pe_bets *bets, uint64_t live, pe_pot *pots, pe_chips *returned)
    void pe_divide_pot(const pe_pot_rules *rules, const pe_contest *contest, pe_chips amount, const pe_claim *claims,
                       int count, pe_chips *chips, int stride)
    bint pe_pay_pots(const pe_pot_rules *rules, const pe_contest *contest, const pe_bets *bets, pe_chips *payouts,
                     pe_chips *vacated)

cdef extern from "chips/betting.h" nogil:
    ctypedef enum pe_entry_kind:  # Only the members that the bindings name are declared.
        PE_FOLD, PE_CHECK, PE_CALL, PE_BRING_IN, PE_BET, PE_RAISE, PE_SIDE_POT,
        PE_DISCARD, PE_STAND, PE_DEAL_DOWN, PE_DEAL_UP, PE_DRAW, PE_BOARD_UP, PE_BOARD_DOWN, PE_FLIP, PE_COMMON_CARD,
        PE_SHUFFLE, PE_RESHUFFLE, PE_ROUND, PE_WILD_CARDS
    ctypedef struct pe_log:
        uint8_t *bytes
        size_t size
        bint is_incomplete
    ctypedef struct pe_entry:
        pe_entry_kind kind
        int seat, length
        const uint8_t *bytes
    pe_log pe_empty_log(uint8_t *buffer, size_t capacity)
    void pe_free_log(pe_log *log)
    void pe_log_entry(pe_log *log, pe_entry_kind kind, int seat, const uint8_t *bytes, int length)
    void pe_log_chips(pe_log *log, pe_entry_kind kind, int seat, pe_chips amount)
    bint pe_next_entry(const uint8_t *bytes, size_t size, size_t *offset, pe_entry *entry)
    bint pe_entry_chips(const pe_entry *entry, pe_chips *amount)

    enum:
        PE_RAISES, PE_PASSIVE_ACTIONS
    ctypedef enum pe_limit:
        PE_NO_LIMIT, PE_POT_LIMIT, PE_FIXED_LIMIT
    ctypedef enum pe_checking:
        PE_ALL_MAY_CHECK, PE_OPENER_MUST_BET, PE_BET_OR_FOLD
    ctypedef struct pe_stakes:
        int players, hands, early_rounds, blind_count, blind_bets
        pe_limit limit
        int64_t max_bets
        bint antes_are_bets, open_pair, has_old_rules, short_bets_stand
        pe_chips small_bet, big_bet, bring_in, big_blind_ante, dead_money
        pe_chips blinds[PE_MAX_TABLE_SEATS]
        pe_chips antes[PE_MAX_TABLE_SEATS]
        pe_chips limits[PE_MAX_TABLE_SEATS]
        uint64_t limited
    ctypedef struct pe_seat_chips:
        pe_chips stack, bet, paid, wager
    ctypedef struct pe_betting:
        const pe_stakes *stakes
        uint64_t live, acted, all_in
        pe_chips pot, current_bet, min_raise, last_full_bet
        int raiser, checking
        bint may_bet_big, awaits_bring_in, awaits_completion
        pe_seat_chips seats[1]
    ctypedef struct pe_offer:
        unsigned actions
        pe_chips to_call, min_total, max_total
    int pe_seat_count(const pe_stakes *stakes)
    size_t pe_betting_size(const pe_stakes *stakes)
    pe_chips *pe_stack_of(pe_betting *betting, int seat)
    pe_chips pe_min_bet(const pe_betting *betting)
    void pe_seat_players(pe_betting *betting, const pe_stakes *stakes, const pe_chips *stacks)
    pe_chips pe_put_in(pe_betting *betting, int seat, pe_chips amount, bint as_bet)
    void pe_collect_antes(pe_betting *betting)
    void pe_open_round(pe_betting *betting, pe_checking checking, bint may_bet_big)
    int pe_post_blinds(pe_betting *betting, pe_log *log)
    void pe_require_bring_in(pe_betting *betting)
    void pe_first_turn(pe_betting *betting, int seat, pe_log *log)
    int pe_find_turn(const pe_betting *betting, uint64_t volunteers)
    pe_offer pe_make_offer(const pe_betting *betting, int seat, bint always_open)
    bint pe_allows_total(const pe_betting *betting, const pe_offer *offer, pe_chips total)
    void pe_take_turn(pe_betting *betting, int seat, pe_entry_kind action, pe_chips total, pe_log *log)
    void pe_close_round(pe_betting *betting, pe_log *log)
    pe_chips pe_all_in_total(const pe_betting *betting, int seat)
    bint pe_opponent_can_exceed(const pe_betting *betting, int seat, pe_chips total)
    bint pe_is_capped(const pe_betting *betting)
    pe_chips pe_full_raise(const pe_betting *betting)
    pe_chips pe_pot_raise(const pe_betting *betting, int seat)

cdef extern from "table/engine.h" nogil:
    enum:
        PE_MAX_STEPS, PE_MAX_HELD
    ctypedef enum pe_verb:
        PE_STEP_DEAL_DOWN, PE_STEP_DEAL_UP, PE_STEP_BOARD_UP, PE_STEP_BOARD_DOWN, PE_STEP_FLIP, PE_STEP_BET,
        PE_STEP_DRAW, PE_STEP_DISCARD, PE_STEP_SHOWDOWN
    ctypedef enum pe_opener:
        PE_FIRST_SEAT, PE_BEST_HIGH, PE_BEST_LOW, PE_WORST_SHOWING
    ctypedef struct pe_step:
        pe_verb verb
        int count, count_with_ace
        pe_opener opener
        bint nobody_checks, goes_on
    ctypedef struct pe_program:
        const pe_game *game
        const pe_pot_rules *pot
        const pe_ranking *showing
        const pe_ranking *showing_low
        bint showing_is_low, board_shows
        int deck_size, blinds_step, bring_in_step, common_card_step
        uint8_t deck[PE_MAX_CARDS]
        pe_step steps[PE_MAX_STEPS]
    ctypedef enum pe_status:
        PE_GOOD, PE_OUT_OF_CARDS, PE_SHUFFLE_FAILED, PE_MEMORY_RAN_OUT
    ctypedef struct pe_held:
        uint8_t cards[PE_MAX_HELD]
        uint8_t count, departure
        uint16_t up
    ctypedef struct pe_dealer:
        pe_random random
        uint64_t wild
        uint8_t board[PE_MAX_BOARD]
        uint32_t board_up
        uint8_t seats, boards
        int turn
        pe_held held[1]
    ctypedef struct pe_dealing:
        const pe_program *program
        pe_dealer *dealer
        pe_log *log
        const uint8_t *chosen
        int chosen_width
        c_bool (*shuffle)(void *context, uint8_t *cards, int count) noexcept
        void *context
        pe_status status
    ctypedef struct pe_engine:
        pe_dealing cards
        pe_betting *betting
    size_t pe_dealer_size(int seats)
    const pe_step *pe_current_step(const pe_program *program, const pe_dealer *dealer)
    int pe_cards_facing(const pe_held *held, bint is_up, uint8_t *cards)
    void pe_discard_limits(const pe_program *program, const pe_dealer *dealer, int *min_count, int *max_count)
    bint pe_may_discard(const pe_program *program, const pe_dealer *dealer, const uint8_t *cards, int count)
    int pe_list_exposed(const pe_program *program, const pe_dealer *dealer, uint8_t *cards)
    uint64_t pe_shown_seats(const pe_engine *engine)
    void pe_start_hand(pe_engine *engine, const pe_stakes *stakes, const pe_chips *stacks, pe_random random)
    void pe_answer_turn(pe_engine *engine, pe_entry_kind action, pe_chips total)
    void pe_answer_cards(pe_engine *engine, const uint8_t *cards, int count)
    void pe_replay(pe_engine *engine, const pe_stakes *stakes, const pe_chips *stacks, pe_random random,
                   const uint8_t *log, size_t size)

cdef extern from "table/range_deals.h" nogil:
    ctypedef enum pe_range_status:
        PE_RANGES_FIT, PE_RANGE_IS_BLOCKED, PE_RANGES_CLASH, PE_RANGES_LACK_MEMORY
    ctypedef struct pe_range_deal:
        int count, blocked_seat
        pe_range_status status
    pe_range_deal *pe_new_range_deal()
    void pe_free_range_deal(pe_range_deal *deal)
    void pe_add_seat_range(pe_range_deal *deal, int seat, const double *combos, const pe_hand_set *set)

cdef extern from "table/redeal.h" nogil:
    void pe_redeal_in_ranges(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
                             pe_range_deal *ranges, pe_random *random)
    void pe_list_known_hands(const pe_dealer *dealer, uint64_t visible, pe_held *known)
    void pe_redeal(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
                   pe_random *random)
