"""The four built-in exercises. Their cases, answers and faulty models come from Rust."""
