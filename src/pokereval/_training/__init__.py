"""Whole arrays at a time, for solvers and training loops."""
