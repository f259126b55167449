"""The History window, and the tables that list games."""
