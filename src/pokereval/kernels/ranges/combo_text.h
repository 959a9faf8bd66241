/* Reads a two-card range from text: its parts, their weights and their groups. combo_names.h reads each part's hands.

   The parser words no messages. It reports an error or a warning as a note: a code, and the word that it is about. */
#pragma once
#include "ranges/words.h"

/* `_NoteCode` in _ranges/combo_text.py has the same order. */
typedef enum {
    /* These are errors, which end the reading. */
    PE_EMPTY_RANGE,
    PE_HAND_OR_GROUP_WEIGHT, /* The word is the 55 of "55 (AKs)". */
    PE_HAND_OR_DECIMALS,     /* The word is the 75 of "QQ:0,75". */
    PE_OUT_OF_PLACE,
    PE_NEVER_CLOSED,
    PE_NOT_A_WEIGHT,
    PE_NOT_A_RANGE,
    /* These are warnings about text that was read. */
    PE_LONE_CONNECTOR, /* The word is such as 98s+. */
    PE_WHOLE_WEIGHT    /* The word is such as AQo:50, beside a part with no weight. Its `weight` is the 50. */
} pe_note_code;

typedef struct {
    pe_note_code code;
    pe_word word, weight;
} pe_note;

/* Returns the most notes that a text of this length can give. A warning needs at least three letters and a
   separator. */
PE_INLINE size_t pe_max_notes(size_t length) { return length / 4 + 2; }

/* Reads `length` bytes of UTF-8 `text`, in which all white space is ASCII. Each combo that it names gets its weight
   times the `factor`, among the 1,326 `weights`. The text is tidied in place, and needs room for one byte more.

   Returns how many `notes` it wrote, which point into the tidied text: one error, or any number of warnings. */
int pe_read_combo_text(char *text, size_t length, double factor, pe_read_double read_double, double *weights,
                       pe_note *notes);
