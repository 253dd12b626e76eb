"""A result in, something that rich can draw out. One file for each screen."""
