"""From pixels to tracked 2D keypoints."""
