"""Judges a whole program: it is run on its cases, then judged as a function with those answers."""
