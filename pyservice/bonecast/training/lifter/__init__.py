"""The lifter: its network, the keypoints that it learns from, and its trainer."""
