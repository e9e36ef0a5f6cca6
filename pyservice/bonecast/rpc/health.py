"""The standard health service, for callers without the token too."""

from collections.abc import Iterator
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2

from bonecast.rpc.admission import Admission
from bonecast.rpc.limits import MAX_HEALTH_WATCHERS


def anonymous_handlers(servicer: health.HealthServicer) -> dict[str, grpc.RpcMethodHandler]:
    """By method. They give the whole server's health and never read the request.

    A stranger could otherwise hold every thread by not sending one, or fill memory with large ones.
    """
    watchers = Admission(MAX_HEALTH_WATCHERS, "health watchers")
    whole = health_pb2.HealthCheckRequest()

    def check(_: object, context: grpc.ServicerContext) -> Any:
        return servicer.Check(whole, context).SerializeToString()

    def watch(_: object, context: grpc.ServicerContext) -> Iterator[Any]:
        with watchers.place(context):
            for change in servicer.Watch(whole, context):
                yield change.SerializeToString()

    return {
        f"/{health.SERVICE_NAME}/Check": grpc.stream_unary_rpc_method_handler(check),
        f"/{health.SERVICE_NAME}/Watch": grpc.stream_stream_rpc_method_handler(watch),
    }
