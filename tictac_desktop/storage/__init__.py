"""Settings, game files and history. Scripts may rely on `load_game` and `RecordError`."""
