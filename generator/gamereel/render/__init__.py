"""From a Site and a Theme to pages, icons and a manifest."""
