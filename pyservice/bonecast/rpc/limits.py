"""What the service accepts. docs/service.md states these to users."""

MAX_MESSAGE_BYTES = 64 << 20
"""Twice a raw 4K RGBA frame."""
MAX_PIXELS = 8192 * 4320
"""An 8K frame."""
MAX_SIDE_PX = 16384
MAX_JPEG_SCANS = 32
"""Each is a pass over the whole picture, and can be a few bytes long. Encoders write about 10."""
MAX_CALLS = 16
"""Track, Estimate and EstimateHeads calls at one time."""
MAX_FRAME_MEMORY_BYTES = 2 << 30
"""For the frames of all those calls, which may all be raw 4K RGBA."""
MAX_SLOTS = 5
"""Of shared memory in a stream: three frames unanswered, one waiting and one being written."""
MAX_SHARED_BYTES = 512 << 20
"""In the slots of all streams. Past it, frames stay in their messages."""
MAX_WATCHERS = 64
"""Watch calls at one time, beside those."""
MAX_HEALTH_WATCHERS = 16
"""Watch calls of the health service that come without the token."""
MAX_IDLE_S = 600.0
"""Long enough to sit at a breakpoint in an editor."""
