"""The Mocap service's calls."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import chain
from typing import cast

import grpc

from bonecast.config import Options
from bonecast.controls import Controls
from bonecast.errors import BonecastError
from bonecast.geometry.limits import MAX_CAMERAS
from bonecast.jit.parallel import wait_for_machine_code
from bonecast.media.read_ahead import ReadAhead
from bonecast.media.replay import Playback, Replay
from bonecast.messages import mocap_pb2 as pb
from bonecast.messages.conversion import (
    decode_options,
    describe,
    encode_head,
    encode_poses,
    is_finite,
)
from bonecast.messages.wire import Request, parse_request
from bonecast.multiview.live import RigPipeline
from bonecast.pipeline import Models, Pipeline, pose_picture
from bonecast.records import Poses
from bonecast.rpc.admission import Admission, Overload, Refusal
from bonecast.rpc.broadcast import Broadcast
from bonecast.rpc.budget import Budget, Share
from bonecast.rpc.clock import ClockCheck
from bonecast.rpc.frames import check_frame, decode_frame
from bonecast.rpc.heap import return_freed_memory
from bonecast.rpc.limits import MAX_CALLS, MAX_FRAME_MEMORY_BYTES, MAX_WATCHERS
from bonecast.rpc.recording import NewestObservations
from bonecast.rpc.shared_memory import Memory
from bonecast.rpc.slots import LentSlots, reading

SERVICE = pb.DESCRIPTOR.services_by_name["Mocap"].full_name
# A stream's frame at work, the one that waits, and the next both in gRPC's buffers and out of them.
_MESSAGES_HELD = 4

_Step = Callable[[pb.Frame, memoryview], Poses]
_Counts = tuple[int, int]
"""How often a stream has asked to recentre and to calibrate. Unlike flags, they outlast a drop."""


class Servicer:
    def __init__(
        self, models: Models | Replay, broadcast: Broadcast | None, shared_bytes: int
    ) -> None:
        self._models, self._broadcast = models, broadcast
        description = (
            models.description if isinstance(models, Replay) else describe(models.manifests)
        )
        self._description = description.SerializeToString()
        self._calls = Admission(MAX_CALLS, "calls")
        self._watchers = Admission(MAX_WATCHERS, "watchers")
        self._frame_memory = Budget(MAX_FRAME_MEMORY_BYTES)
        self._shared_memory = Budget(shared_bytes)
        self._swept: int | None = None

    def handler(self) -> grpc.GenericRpcHandler:
        # Only Track takes a stream on the wire. The others are handled as if they did, so that they
        # are counted, and if need be refused, before their request is received.
        methods: dict[str, grpc.RpcMethodHandler] = {
            "Track": grpc.stream_stream_rpc_method_handler(self._track),
            "Estimate": grpc.stream_unary_rpc_method_handler(self._estimate),
            "EstimateHeads": grpc.stream_unary_rpc_method_handler(self._estimate_heads),
            "Watch": grpc.stream_stream_rpc_method_handler(self._watch),
            "Recentre": grpc.stream_unary_rpc_method_handler(self._recentre),
            "Describe": grpc.stream_unary_rpc_method_handler(lambda *_: self._description),
        }
        return grpc.method_handlers_generic_handler(SERVICE, methods)

    def sweep(self, idle_s: float) -> None:
        """End idle calls, and give the memory of those that have ended back to the system."""
        self._calls.cancel_idle(idle_s)
        self._watchers.cancel_idle(idle_s)
        if self._swept != self._calls.ended:
            self._swept = self._calls.ended
            return_freed_memory()

    def _track(self, wires: Iterator[bytes], context: grpc.ServicerContext) -> Iterator[bytes]:
        with (
            self._calls.place(context) as progress,
            self._frame_memory.share() as memory,
            self._shared_memory.share() as shared,
            closing(LentSlots(shared)) as slots,
        ):
            requests = (parse_request(pb.TrackRequest, wire) for wire in _until_gone(wires))
            if (first := next(requests, None)) is None:
                return
            asked = first.options or pb.Options()
            options = decode_options(asked)
            slots.cameras = cameras = asked.cameras or 1
            if cameras > MAX_CAMERAS:
                raise BonecastError(f"Options: 'cameras' is at most {MAX_CAMERAS}, not {cameras}.")
            frames = _frames(chain(iter([first]), requests), asked, slots, memory)
            del first  # It may hold a frame.
            inbox = ReadAhead(frames, drop=not asked.lossless, kind=lambda each: each[0].camera)
            controls, done = Controls(), (0, 0)
            try:
                with self._stream(options, cameras, asked.lossless, controls) as (step, observed):
                    for message, stored, wants_slot, counts in inbox:
                        _ask(controls, done, counts)
                        done = counts
                        with reading(message, stored) as data:
                            answer = _answer(step, message, data)
                        if message.record and observed:
                            observed.add_to(answer)
                        answer.dropped_frames = inbox.dropped
                        if wants_slot:
                            answer.slot_name = slots.lend(message.slot, len(data))
                        yield answer.SerializeToString()
                        progress()
            finally:
                inbox.stop()

    @contextmanager
    def _stream(
        self, options: Options, cameras: int, lossless: bool, controls: Controls
    ) -> Iterator[tuple[_Step, NewestObservations | None]]:
        if isinstance(self._models, Replay):
            playback = Playback(self._models, options.people, options.mirror)
            yield (lambda m, _: Poses(m.time_s, ()) if m.camera else playback.at(m.time_s)), None
            return
        observed = NewestObservations(self._models.settled(options))
        with (
            RigPipeline(self._models, options, cameras, lossless=lossless, controls=controls)
            if cameras > 1
            else Pipeline(self._models, options, lossless=lossless, controls=controls)
        ) as pipeline:

            def step(message: pb.Frame, data: memoryview) -> Poses:
                own = (
                    pipeline.pipelines[message.camera]
                    if isinstance(pipeline, RigPipeline)
                    else pipeline
                )
                frame = decode_frame(message, data, own.spare_detail)
                if message.record:
                    return pipeline.step(frame, observed.keep)
                return pipeline.step(frame)

            yield step, observed

    def _estimate(self, wires: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        with self._calls.place(context), self._frame_memory.share() as memory:
            models, (options, message, data) = self._networks(), _still(wires, memory)

            def step(message: pb.Frame, data: memoryview) -> Poses:
                frame = decode_frame(message, data)
                return Poses(frame.time_s, pose_picture(models, options, frame.picture))

            return _answer(step, message, data).SerializeToString()

    def _estimate_heads(self, wires: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        with self._calls.place(context), self._frame_memory.share() as memory:
            models, (_, message, data) = self._networks(), _still(wires, memory)
            heads = models.heads.in_picture(decode_frame(message, data).picture)
            return pb.Heads(heads=map(encode_head, filter(is_finite, heads))).SerializeToString()

    def _watch(self, _: Iterator[bytes], context: grpc.ServicerContext) -> Iterator[bytes]:
        with self._watchers.place(context) as progress:
            if self._broadcast is None:
                raise Refusal("The service has nothing to watch; start it with --source.")
            for wire in self._broadcast.follow():
                if wire is not None:
                    yield wire
                elif not context.is_active():
                    return
                progress()  # While the source is silent too, which is not the watcher's doing.

    def _recentre(self, _: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        with self._calls.place(context):
            if not (self._broadcast and self._broadcast.controls):
                raise Refusal("The service has no camera or video of its own to recentre.")
            self._broadcast.controls.recentre()
            return pb.RecentreResponse().SerializeToString()

    def _networks(self) -> Models:
        if isinstance(self._models, Replay):
            raise Refusal("The service is replaying a take, so it has no networks for pictures.")
        wait_for_machine_code()
        return self._models


def _still(wires: Iterator[bytes], memory: Share) -> tuple[Options, pb.Frame, memoryview]:
    request = parse_request(pb.EstimateRequest, next(_until_gone(wires), b""))
    if request.frame is None:
        raise BonecastError("The request has no frame.")
    options = decode_options(request.options or pb.Options())
    _reserve(memory, request.size + check_frame(request.frame, request.data))
    return options, request.frame, request.data


def _until_gone(wires: Iterator[bytes]) -> Iterator[bytes]:
    """The messages up to where the client ends or cancels the call."""
    try:
        yield from wires
    except grpc.RpcError as error:
        # gRPC keeps this error in a cycle, and its traceback would keep whole frames there too.
        error.__traceback__ = None


def _frames(
    requests: Iterator[Request], asked: pb.Options, slots: LentSlots, memory: Share
) -> Iterator[tuple[pb.Frame, memoryview | Memory, bool, _Counts]]:
    """Checked but not copied or decoded, so that a frame that is dropped costs nothing.

    Each comes with its bytes, and with whether it asks for a slot.
    """
    clock, counts = ClockCheck(asked.lossless), (0, 0)
    for request in requests:
        counts = counts[0] + request.recentre, counts[1] + request.calibrate
        if request.options is not None and request.options != asked:
            raise BonecastError("Options cannot change within a stream; start a new one.")
        if (frame := request.frame) is not None:
            if frame.camera >= slots.cameras:
                raise BonecastError(
                    f"Frame {frame.id} has camera = {frame.camera}, but they count from 0 and "
                    f"Options.cameras is {slots.cameras}."
                )
            data = slots.data_of(frame, request.data)
            # Only a raw frame has a slot, and of its bytes only the number is checked.
            decoded_size = check_frame(frame, cast(memoryview, data))
            _reserve(memory, (_MESSAGES_HELD + slots.cameras - 1) * request.size + decoded_size)
            if not frame.camera:
                clock.add(frame.time_s, time.perf_counter())
            yield frame, data, bool(frame.slot and request.data), counts


def _ask(controls: Controls, before: _Counts, now: _Counts) -> None:
    if now[0] > before[0]:
        controls.recentre()
    if now[1] > before[1]:
        controls.calibrate()


def _reserve(memory: Share, size: int) -> None:
    """A call keeps the room for its largest frame, so one that was let in is not turned out."""
    if size > memory.size and not memory.resize(size):
        raise Overload(
            f"The service is at its limit of {MAX_FRAME_MEMORY_BYTES >> 20} MiB for frames; send "
            "smaller ones, or try later."
        )


def _answer(step: _Step, frame: pb.Frame, data: memoryview) -> pb.Poses:
    started_s = time.perf_counter()
    answer = encode_poses(step(frame, data), frame.id)
    answer.frame_camera = frame.camera
    answer.work_s = time.perf_counter() - started_s
    return answer
