"""The reader of the players' guide, which F1 opens."""
