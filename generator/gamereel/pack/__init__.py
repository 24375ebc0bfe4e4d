"""From rendered files to the bytes that a host serves."""
