"""Benchmarks, and generators of the data in resources/. Run each as `python -m tools.NAME`."""
