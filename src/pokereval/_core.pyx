# cython: language_level=3, binding=False
# cython: freethreading_compatible=True, auto_pickle=False, cdivision=True
"""The door between Python objects and the C kernels. Each included part has one job."""

include "bindings/kernels.pxi"
include "bindings/limits.pxi"
include "bindings/fallbacks.pxi"
include "bindings/backend.pxi"
include "bindings/cards.pxi"
include "bindings/tables.pxi"
include "bindings/ranking.pxi"
include "bindings/evaluate.pxi"
include "bindings/scorer.pxi"
include "bindings/game.pxi"
include "bindings/batch.pxi"
include "bindings/shuffle.pxi"
include "bindings/equity.pxi"
