"""Takes tools/dev.py from a bare Python to a working checkout, with the standard library."""
