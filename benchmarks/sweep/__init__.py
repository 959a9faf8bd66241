"""Looks for a slow call beside a fast one, by timing every cell of a cross. docs/benchmarks.md has the method."""
