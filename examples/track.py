"""Sends JPEG files as the frames of a camera, and prints where each performer's hips are.

pip install grpcio grpcio-tools
bonecast serve | python examples/track.py frames/*.jpg
"""

import json
import os
import sys
from pathlib import Path

import grpc

sys.path.append(str(Path(__file__).parents[1] / "proto/bonecast/v1"))
messages, services = grpc.protos_and_services("mocap.proto")

RATE_HZ = 30


def requests():
    # A live camera leaves out `lossless`, so that the service skips to its newest frame.
    yield messages.TrackRequest(options=messages.Options(lossless=True))
    for number, name in enumerate(sys.argv[1:]):
        frame = messages.Frame(id=number, time_s=number / RATE_HZ, encoding="ENCODING_JPEG")
        frame.data = Path(name).read_bytes()
        yield messages.TrackRequest(frame=frame)


service = json.loads(input())
token = [("authorization", f"Bearer {service['token'] or os.environ['BONECAST_TOKEN']}")]

with grpc.insecure_channel(service["address"], [("grpc.enable_http_proxy", 0)]) as channel:
    for poses in services.MocapStub(channel).Track(requests(), metadata=token):
        for person in poses.people:
            x, y, z = person.hips_m
            print(f"{poses.time_s:.3f} s  #{person.id}  {x:.3f} {y:.3f} {z:.3f} m", flush=True)
