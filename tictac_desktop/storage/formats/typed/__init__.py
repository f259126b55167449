"""Games as plain text: what Copy writes, and the lists of moves that people type."""
