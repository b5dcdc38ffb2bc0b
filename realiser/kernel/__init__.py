"""Kernel: the loops that only count and compare, in C++. `compiled.pyi` is its contract."""
