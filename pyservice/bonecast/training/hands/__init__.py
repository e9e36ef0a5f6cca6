"""Distils Google's hand network into a small one."""
