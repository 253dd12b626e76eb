"""What code did in a run, as facts."""
