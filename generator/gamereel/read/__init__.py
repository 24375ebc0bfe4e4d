"""From files on disk to a Site and a Theme."""
