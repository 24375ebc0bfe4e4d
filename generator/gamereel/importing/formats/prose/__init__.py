"""The readers that must interpret: Markdown, and text with a name on each line."""
