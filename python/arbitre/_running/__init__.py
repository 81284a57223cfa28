"""Calls a function under limits. It knows nothing of exercises or of right answers."""
