/* A program is the compiled form of a game with plain steps. Such a game's only choices are wagers, draws and discards,
   and it pays an ordinary pot at one showdown. Every step does just what its class in _dealing/steps does. */
#pragma once
#include "game/claims.h"

enum { PE_MAX_STEPS = 255, PE_MAX_HELD = 13 };

typedef enum {
    PE_STEP_DEAL_DOWN,
    PE_STEP_DEAL_UP,
    PE_STEP_BOARD_UP,
    PE_STEP_BOARD_DOWN,
    PE_STEP_FLIP,
    PE_STEP_BET,
    PE_STEP_DRAW,
    PE_STEP_DISCARD,
    PE_STEP_SHOWDOWN
} pe_verb;

/* The rule for who opens a betting round, unless blinds or a bring-in are due. */
typedef enum { PE_FIRST_SEAT, PE_BEST_HIGH, PE_BEST_LOW, PE_WORST_SHOWING } pe_opener;

typedef struct {
    pe_verb verb;
    int count;          /* the number of cards; for a flip, the place of the card to turn */
    int count_with_ace; /* A seat that keeps an ace may draw this many. */
    pe_opener opener;
    bool nobody_checks;
    bool goes_on; /* The next step finishes this one, so wild cards are not announced between them. */
} pe_step;

typedef struct {
    const pe_game *game;
    const pe_pot_rules *pot;
    const pe_ranking *showing, *showing_low; /* These judge up cards. The second is NULL if no step needs it. */
    bool showing_is_low;                     /* If `showing` ranks low hands, the highest suit brings in. */
    bool board_shows;                        /* The board's up cards count toward every seat's. */
    int deck_size;
    uint8_t deck[PE_MAX_CARDS];
    /* The numbers of the steps that post the blinds, that need the bring-in, and that deal one common card to all if
       the deck is short. Each may be PE_NONE. */
    int blinds_step, bring_in_step, common_card_step;
    pe_step steps[PE_MAX_STEPS]; /* The last is the showdown. No hand ever holds more than PE_MAX_HELD cards. */
} pe_program;
