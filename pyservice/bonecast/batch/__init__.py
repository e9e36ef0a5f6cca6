"""Captures a folder of videos, on all of this machine's cores or on a Ray cluster."""
