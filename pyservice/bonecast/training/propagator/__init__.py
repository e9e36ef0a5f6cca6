"""Trains the network that carries keypoints between the refiner's keyframes."""
