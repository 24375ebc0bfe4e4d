"""The studio: gamereel in a browser tab. docs/architecture.md describes its parts."""
