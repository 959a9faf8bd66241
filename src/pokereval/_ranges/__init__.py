"""Ranges, which are weighted sets of starting hands, and their notation.

range.py has the public class. The `combo_` modules serve two-card ranges. The `pattern_` modules and hand_weights.py
serve ranges of three to six cards. A hand's index is its position in the vector of all hands of its size.
"""
