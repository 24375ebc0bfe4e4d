"""Turns a list of games into a tiny, installable page that picks one."""

__version__ = "1.0.0"
