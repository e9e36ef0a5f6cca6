"""Motion capture from one ordinary camera."""

import os

# `import openvino` reports to Intel unless this is set first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
