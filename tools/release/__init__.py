"""Builds the packages, with the standard library only. See docs/dev/packaging.md."""
