"""Runs small convolutional networks in 16-bit integers, on x86 with AVX2 and on 64-bit Arm.

An x86 CPU multiplies twice as many 16-bit integers as floats in a cycle. OpenVINO offers only 8
bits, which move keypoints by pixels; 16 need no calibration and move them by a fraction of one.
Integer sums are also the same on every processor, so a Mac and a PC give the same poses.

`layers` reads the graph, `plan` quantises it and lays out its memory, and `kernels` runs the plan
with the vector operations of `simd`. `output_ops` finishes the outputs. A plan depends on the
width of the processor's vectors, but its results do not.
"""
