"""Cameras, videos and pictures in."""
