/* Parses the common spellings of cards, for reader.c. `_cards/notation.py` defines the whole notation. */
#pragma once
#include "reader.h"

/* Characters of one, two or four bytes each, as a str or a NumPy array holds them. */
typedef struct {
    const char *data;
    Py_ssize_t length;
    int width;
} characters;

/* Returns the character at an index, or 0 past the end. An array's characters need not be aligned. */
PE_INLINE uint32_t character_at(characters text, Py_ssize_t at) {
    uint32_t character = 0;
    if (at < text.length) memcpy(&character, text.data + at * text.width, (size_t)text.width);
    return character;
}

/* Cards are separated by white space, punctuation, and the curly quotes and zero-width characters of pasted text. */
PE_INLINE bool is_separator(uint32_t character) {
    static const bool punctuation[128] = {[' '] = 1, [','] = 1, [';'] = 1, ['/'] = 1, ['['] = 1,  [']'] = 1,
                                          ['('] = 1, [')'] = 1, ['{'] = 1, ['}'] = 1, ['\''] = 1, ['"'] = 1};
    if (character < 128) return punctuation[character] || (character >= '\t' && character <= '\r');
    return character == 0xA0 || character == 0x2018 || character == 0x2019 || character == 0x201C ||
           character == 0x201D || (character >= 0x200B && character <= 0x200F) || character == 0xFEFF;
}

/* Each `take_` function moves `at` past what it reads. It returns -1, and leaves `at` alone, if there is no match. */

/* Returns four times the rank. A rank is written as a letter, a number from 2 to 14, or 0 for a ten. */
PE_INLINE int take_rank(characters text, Py_ssize_t *at) {
    uint32_t first = character_at(text, *at);
    if (first < 128 && rank_characters[first]) return ++*at, rank_characters[first] - 1;
    if (first == '0') return ++*at, rank_characters['T'] - 1;
    uint32_t units = character_at(text, *at + 1) - '0';
    return first == '1' && units <= 4 ? (*at += 2, rank_characters['T'] - 1 + 4 * (int)units) : -1;
}

/* Returns the suit, which is written as a letter or a symbol. A variation selector may follow a symbol. */
PE_INLINE int take_suit(characters text, Py_ssize_t *at) {
    enum { BLACK_SPADE = 0x2660, HEAVY_HEART = 0x2764, TEXT_SELECTOR = 0xFE0E, EMOJI_SELECTOR = 0xFE0F };
    uint32_t first = character_at(text, *at);
    if (first < 128) return suit_characters[first] ? (++*at, suit_characters[first] - 1) : -1;
    if (first - BLACK_SPADE >= 8 && first != HEAVY_HEART) return -1;
    uint32_t next = character_at(text, ++*at);
    *at += next == TEXT_SELECTOR || next == EMOJI_SELECTOR;
    /* Unicode has spades, hearts, diamonds and clubs in that order, twice over. */
    return first == HEAVY_HEART ? 2 : 3 - (int)(first & 3);
}

/* Returns whether these lower-case letters come next, in either case. If so, `at` moves past them. */
PE_INLINE bool skip_letters(characters text, Py_ssize_t *at, const char *letters) {
    Py_ssize_t end = *at;
    for (; *letters; letters++)
        if ((character_at(text, end++) | 32) != (uint32_t)*letters) return false;
    *at = end;
    return true;
}

PE_INLINE int take_card(characters text, Py_ssize_t *at, bool suit_first, int options) {
    Py_ssize_t end = *at;
    int first = suit_first ? take_suit(text, &end) : take_rank(text, &end);
    int second = first < 0 ? -1 : suit_first ? take_rank(text, &end) : take_suit(text, &end);
    if (second >= 0) return *at = end, first + second;
    if (skip_letters(text, at, "jk") || skip_letters(text, at, "joker")) return PE_JOKER;
    bool is_unknown = character_at(text, *at) == '?' && character_at(text, *at + 1) == '?';
    return is_unknown && options & PE_READ_UNKNOWN ? (*at += 2, PE_MISSING) : -1;
}

/* Appends the cards of some text, as the functions of reader.h do. */
PE_INLINE int read_characters(characters text, uint8_t *cards, int count, int limit, int options) {
    for (Py_ssize_t at = 0; at < text.length; at++) {
        if (is_separator(character_at(text, at))) continue;
        /* All the cards of one word must put rank and suit in the same order, since "As" and "sK" overlap in "AsK". */
        bool suit_first = take_suit(text, &(Py_ssize_t){at}) >= 0;
        do {
            int card = take_card(text, &at, suit_first, options);
            if (card < 0 || count == limit) return -1;
            cards[count++] = (uint8_t)card;
        } while (at < text.length && !is_separator(character_at(text, at)));
    }
    return count;
}
