"""The Mocap service's calls."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

import grpc

from bonecast.errors import BonecastError
from bonecast.media.read_ahead import ReadAhead
from bonecast.pipeline import Models, Pipeline, pose_picture
from bonecast.records import Poses
from bonecast.rpc import mocap_pb2 as pb
from bonecast.rpc.frames import check_frame, decode_frame
from bonecast.rpc.limits import MAX_CALLS
from bonecast.rpc.messages import decode_options, describe, encode_poses
from bonecast.rpc.wire import Request, parse_request

SERVICE = pb.DESCRIPTOR.services_by_name["Mocap"].full_name

_log = logging.getLogger(__name__)


class Servicer:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._description = describe(models.manifests).SerializeToString()
        self._active_s: dict[grpc.ServicerContext, float] = {}
        """When each running call last got somewhere."""
        self._lock = threading.Lock()

    def handler(self) -> grpc.GenericRpcHandler:
        # Estimate is unary on the wire. It is handled as a stream so that it is counted, and if
        # need be refused, before its picture is received.
        methods: dict[str, grpc.RpcMethodHandler] = {
            "Track": grpc.stream_stream_rpc_method_handler(self._track),
            "Estimate": grpc.stream_unary_rpc_method_handler(self._estimate),
            "Describe": grpc.stream_unary_rpc_method_handler(lambda *_: self._description),
        }
        return grpc.method_handlers_generic_handler(SERVICE, methods)

    def cancel_idle(self, idle_s: float) -> None:
        """Free the places of clients that have stopped sending or stopped reading."""
        for context, active_s in self._active_s.copy().items():
            if time.monotonic() - active_s > idle_s:
                context.cancel()

    def _track(self, wires: Iterator[bytes], context: grpc.ServicerContext) -> Iterator[bytes]:
        with self._call(context):
            requests = (parse_request(pb.TrackRequest, wire) for wire in _until_gone(wires))
            if (first := next(requests, None)) is None:
                return
            asked = first.options or pb.Options()
            options = decode_options(asked)
            inbox = ReadAhead(_frames(chain([first], requests), asked), drop=not asked.lossless)
            try:
                with Pipeline(self._models, options, lossless=asked.lossless) as pipeline:
                    for message, data in inbox:
                        started_s = time.perf_counter()
                        poses = pipeline.step(decode_frame(message, data))
                        yield _answer(poses, message.id, started_s, inbox.dropped)
                        self._active_s[context] = time.monotonic()
            finally:
                inbox.stop()

    def _estimate(self, wires: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        with self._call(context):
            request = parse_request(pb.EstimateRequest, next(_until_gone(wires), b""))
            if request.frame is None:
                raise BonecastError("The request has no frame.")
            options = decode_options(request.options or pb.Options())
            check_frame(request.frame, request.data)
            started_s = time.perf_counter()
            frame = decode_frame(request.frame, request.data)
            people = pose_picture(self._models, options, frame.picture)
            return _answer(Poses(frame.time_s, people), request.frame.id, started_s)

    @contextmanager
    def _call(self, context: grpc.ServicerContext) -> Iterator[None]:
        """Hold one of the places for calls, and turn errors into statuses."""
        with self._lock:
            if len(self._active_s) >= MAX_CALLS:
                full = f"The service is at its limit of {MAX_CALLS} calls; end one, or try later."
                context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, full)
            self._active_s[context] = time.monotonic()
        try:
            yield
        except BonecastError as error:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error))
        except Exception:
            _log.exception("A call failed.")
            context.abort(grpc.StatusCode.INTERNAL, "The service failed; its log says why.")
        finally:
            del self._active_s[context]


def _until_gone(wires: Iterator[bytes]) -> Iterator[bytes]:
    """The messages up to where the client ends or cancels the call."""
    try:
        yield from wires
    except grpc.RpcError as error:
        # gRPC keeps this error in a cycle, and its traceback would keep whole frames there too.
        error.__traceback__ = None


def _frames(
    requests: Iterator[Request], asked: pb.Options
) -> Iterator[tuple[pb.Frame, memoryview]]:
    """Checked but not decoded, so that a frame that is dropped costs nothing."""
    for request in requests:
        if request.options is not None and request.options != asked:
            raise BonecastError("Options cannot change within a stream; start a new one.")
        if request.frame is not None:
            check_frame(request.frame, request.data)
            yield request.frame, request.data


def _answer(poses: Poses, frame_id: int, started_s: float, dropped: int = 0) -> bytes:
    message = encode_poses(poses, frame_id)
    message.dropped_frames = dropped
    message.work_s = time.perf_counter() - started_s
    return message.SerializeToString()
