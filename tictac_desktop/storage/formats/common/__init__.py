"""What every format needs: decoding, limits, legal moves and results."""
