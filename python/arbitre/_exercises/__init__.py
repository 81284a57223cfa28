"""The exercises: the built-in ones, and those of teachers. They know nothing of runners."""
