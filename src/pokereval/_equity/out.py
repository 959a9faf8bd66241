"""The names that the command imports from outs.py and out_groups.py."""

from pokereval._equity.out_groups import group_outs, sampling_note
from pokereval._equity.outs import Out

__all__ = ["Out", "group_outs", "sampling_note"]
