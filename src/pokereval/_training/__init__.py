"""Calls that work on whole arrays at a time, for solvers and training loops."""
