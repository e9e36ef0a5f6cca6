"""Bonecast and MediaPipe, timed in turn through every interface: `python -m benchmarks.speed`."""
