"""Each pass knows one shape that people give a table, and undoes it."""
