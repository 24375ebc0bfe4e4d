"""The checks that can fail a build."""
