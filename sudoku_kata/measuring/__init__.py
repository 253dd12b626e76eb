"""What right code costs: its time, its memory and its work."""
