"""The games on paper: `entries` words them, `cards` fits them to cards, `pages` renders both."""
