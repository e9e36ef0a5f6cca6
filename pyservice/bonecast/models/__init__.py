"""Manifests, the weight store and the runtimes that run a network."""
