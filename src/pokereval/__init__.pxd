# Lets other Cython modules write `from pokereval cimport ...`, to value hands without the GIL. See docs/cython.md.
from pokereval._core cimport RankingHandle, evaluate_high, evaluate_ranked, ranking_handle
