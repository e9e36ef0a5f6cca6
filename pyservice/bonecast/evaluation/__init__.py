"""Measures captures against takes whose true motion is known."""
