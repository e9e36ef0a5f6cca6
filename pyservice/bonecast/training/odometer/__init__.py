"""Trains the odometer, on simulated keypoints and on those that the refiner reads in renders."""
