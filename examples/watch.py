"""Prints where each performer's left hand is, with nothing but stock gRPC.

pip install grpcio grpcio-tools
bonecast serve --source 0 | python examples/watch.py
"""

import json
import os
import sys
from pathlib import Path

import grpc

sys.path.append(str(Path(__file__).parents[1] / "proto/bonecast/v1"))
messages, services = grpc.protos_and_services("mocap.proto")

service = json.loads(input())
token = [("authorization", f"Bearer {service['token'] or os.environ['BONECAST_TOKEN']}")]

with grpc.insecure_channel(service["address"], [("grpc.enable_http_proxy", 0)]) as channel:
    mocap = services.MocapStub(channel)
    bones = mocap.Describe(messages.DescribeRequest(), timeout=10, metadata=token).bones
    hand = [bone.name for bone in bones].index("LeftHand")
    for poses in mocap.Watch(messages.WatchRequest(), metadata=token):
        for person in poses.people:
            x, y, z = person.joints_m[3 * hand : 3 * hand + 3]
            print(f"{poses.time_s:.3f} s  #{person.id}  {x:.3f} {y:.3f} {z:.3f} m", flush=True)
