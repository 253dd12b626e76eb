"""From single_pass_sets to bitmask, one change at a time. `make ladder` times them."""
