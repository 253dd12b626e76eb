"""Experiments on speed, one change to a file. ladders.toml has them in order."""
