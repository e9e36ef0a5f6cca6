import os
import subprocess
import sys

# The sender is replaced before OpenVINO loads, so that nothing can leave even if this test fails.
COUNT_MESSAGES = """
import sys
from openvino_telemetry.utils.sender import TelemetrySender
messages = []
TelemetrySender.send = lambda *message: messages.append(message)
__import__(sys.argv[1])
import openvino
print(len(messages))
"""


def messages_on_import(module, home):
    unset = ("CI", "OPENVINO_TELEMETRY_OPTOUT", "TF_BUILD", "JENKINS_URL")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= dict.fromkeys(("HOME", "LOCALAPPDATA"), str(home))
    command = [sys.executable, "-c", COUNT_MESSAGES, module]
    return int(subprocess.check_output(command, env=environment).split()[-1])


def test_openvino_reports_its_import_unless_bonecast_loads_it(tmp_path):
    assert messages_on_import("bonecast.models.graph", tmp_path) == 0
    assert messages_on_import("openvino", tmp_path) > 0
