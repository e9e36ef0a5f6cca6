"""Quaternions, cameras and crops. No I/O and no networks."""
