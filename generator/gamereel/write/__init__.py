"""From a Bundle to a folder on disk."""
