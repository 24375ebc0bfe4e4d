"""Lists at an address. Whoever has that can read every column, so no message repeats it."""
