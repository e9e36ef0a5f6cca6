"""Trains the part-affinity-field network that finds people."""
