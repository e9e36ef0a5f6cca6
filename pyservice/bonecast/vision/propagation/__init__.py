"""Carries a body's keypoints from the refiner's keyframe into the frames after it."""
