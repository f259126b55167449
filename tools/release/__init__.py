"""Builds the packages for players. docs/dev/packaging.md describes the steps. Standard library only."""
