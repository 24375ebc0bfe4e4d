"""Tells people and programs how a build went."""
