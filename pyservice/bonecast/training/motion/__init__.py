"""Motion capture on the Humanoid skeleton, varied bodies and cameras to film them."""
