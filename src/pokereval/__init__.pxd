# Evaluation without the GIL, for other Cython modules: docs/cython.md.
from pokereval._core cimport RankingHandle, evaluate_high, evaluate_ranked, ranking_handle
