"""Plain data, shared by every other layer. It knows nothing of processes, files or display."""
