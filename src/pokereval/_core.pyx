# cython: language_level=3, binding=False
# cython: freethreading_compatible=True, auto_pickle=False, cdivision=True
"""The compiled module, which converts Python objects for the C kernels and calls them.

The files below are compiled as one unit, so each may use the names of the others. A C type must be declared before a
signature or a field uses it, and the statements at module level run in this order.

A function whose name starts with `quick_` handles only the usual forms of its input. It returns None for anything else,
valid or not, and the Python caller then reads the input in full and raises any error. The ValueErrors that are raised
here keep the kernels within their memory. Users should not meet them, since Python checks their input first.
"""

# The C declarations, and what every other file uses
include "bindings/kernels.pxi"
include "bindings/chip_kernels.pxi"
include "bindings/limits.pxi"
include "bindings/fallbacks.pxi"
include "bindings/backend.pxi"
include "bindings/lazy.pxi"
include "bindings/cards.pxi"
include "bindings/chips.pxi"
include "bindings/shuffle.pxi"

# The value of a hand
include "bindings/ranking_tables.pxi"
include "bindings/ranking.pxi"
include "bindings/evaluate.pxi"
include "bindings/cython_api.pxi"
include "bindings/scorer.pxi"
include "bindings/game.pxi"

# Showdowns
include "bindings/pots.pxi"
include "bindings/showdown.pxi"

# Playing a hand
include "bindings/log.pxi"
include "bindings/stakes.pxi"
include "bindings/betting.pxi"
include "bindings/program.pxi"
include "bindings/plain_hand.pxi"
include "bindings/choice.pxi"

# Batch calls
include "bindings/shapes.pxi"
include "bindings/arrays.pxi"
include "bindings/array_readers.pxi"
include "bindings/rows.pxi"
include "bindings/buffers.pxi"
include "bindings/evaluate_many.pxi"
include "bindings/row_lookups.pxi"
include "bindings/showdown_many.pxi"

# Ranges
include "bindings/combo_weights.pxi"
include "bindings/hand_sets.pxi"
include "bindings/combo_sources.pxi"

# Equity
include "bindings/spot.pxi"
include "bindings/later_draws.pxi"
include "bindings/equity_result.pxi"
include "bindings/tally.pxi"
include "bindings/methods.pxi"
include "bindings/odds.pxi"
include "bindings/holds.pxi"
include "bindings/icm.pxi"

# Tools for training
include "bindings/board.pxi"
include "bindings/each_hand.pxi"
include "bindings/equity_rows.pxi"
include "bindings/features.pxi"
include "bindings/indexer.pxi"
include "bindings/many_tables.pxi"
