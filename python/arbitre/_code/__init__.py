"""Looks at functions without running them: whose they are, what they use, and their pickles."""
