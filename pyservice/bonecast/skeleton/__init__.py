"""Humanoid bones, keypoint layouts and forward kinematics."""
