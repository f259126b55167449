"""Builds the packages for players. docs/packaging.md describes the steps. Standard library only."""
