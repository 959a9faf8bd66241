"""Speed and memory beside other libraries. docs/benchmarks.md gives the method."""
