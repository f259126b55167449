"""What lies on each kind's board, in terms that every table can paint."""
