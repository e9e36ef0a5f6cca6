"""From 2D keypoints to bone rotations on a floor."""
