"""Gets functions out of a file or a notebook. It knows nothing of verdicts."""
