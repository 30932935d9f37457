"""Benchmarks. Each module has a docstring, `QUICK: bool` and `main(args: list[str])`."""
