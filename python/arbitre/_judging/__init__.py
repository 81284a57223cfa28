"""Reaches every verdict, for any exercise: connect, run, confirm, diagnose, mark."""
