"""Running a file in a child process, where it cannot take the tool down with it."""
