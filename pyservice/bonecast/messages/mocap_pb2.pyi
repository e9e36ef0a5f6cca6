# mypy: ignore-errors
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Protocol(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PROTOCOL_UNSPECIFIED: _ClassVar[Protocol]
    PROTOCOL_CURRENT: _ClassVar[Protocol]

class Encoding(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ENCODING_UNSPECIFIED: _ClassVar[Encoding]
    ENCODING_JPEG: _ClassVar[Encoding]
    ENCODING_RGB: _ClassVar[Encoding]
    ENCODING_BGR: _ClassVar[Encoding]
    ENCODING_RGBA: _ClassVar[Encoding]
    ENCODING_BGRA: _ClassVar[Encoding]
    ENCODING_GREY: _ClassVar[Encoding]
PROTOCOL_UNSPECIFIED: Protocol
PROTOCOL_CURRENT: Protocol
ENCODING_UNSPECIFIED: Encoding
ENCODING_JPEG: Encoding
ENCODING_RGB: Encoding
ENCODING_BGR: Encoding
ENCODING_RGBA: Encoding
ENCODING_BGRA: Encoding
ENCODING_GREY: Encoding

class TrackRequest(_message.Message):
    __slots__ = ("options", "frame", "recentre", "calibrate")
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    RECENTRE_FIELD_NUMBER: _ClassVar[int]
    CALIBRATE_FIELD_NUMBER: _ClassVar[int]
    options: Options
    frame: Frame
    recentre: bool
    calibrate: bool
    def __init__(self, options: _Optional[_Union[Options, _Mapping]] = ..., frame: _Optional[_Union[Frame, _Mapping]] = ..., recentre: _Optional[bool] = ..., calibrate: _Optional[bool] = ...) -> None: ...

class EstimateRequest(_message.Message):
    __slots__ = ("options", "frame")
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    options: Options
    frame: Frame
    def __init__(self, options: _Optional[_Union[Options, _Mapping]] = ..., frame: _Optional[_Union[Frame, _Mapping]] = ...) -> None: ...

class WatchRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RecentreRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RecentreResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Options(_message.Message):
    __slots__ = ("people", "mirror", "fov_deg", "height_m", "lossless", "pick", "parts", "smoothing", "foot_lock", "stance", "performer", "cameras")
    PEOPLE_FIELD_NUMBER: _ClassVar[int]
    MIRROR_FIELD_NUMBER: _ClassVar[int]
    FOV_DEG_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_M_FIELD_NUMBER: _ClassVar[int]
    LOSSLESS_FIELD_NUMBER: _ClassVar[int]
    PICK_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    SMOOTHING_FIELD_NUMBER: _ClassVar[int]
    FOOT_LOCK_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    PERFORMER_FIELD_NUMBER: _ClassVar[int]
    CAMERAS_FIELD_NUMBER: _ClassVar[int]
    people: int
    mirror: bool
    fov_deg: float
    height_m: float
    lossless: bool
    pick: _containers.RepeatedScalarFieldContainer[float]
    parts: _containers.RepeatedScalarFieldContainer[str]
    smoothing: float
    foot_lock: bool
    stance: str
    performer: str
    cameras: int
    def __init__(self, people: _Optional[int] = ..., mirror: _Optional[bool] = ..., fov_deg: _Optional[float] = ..., height_m: _Optional[float] = ..., lossless: _Optional[bool] = ..., pick: _Optional[_Iterable[float]] = ..., parts: _Optional[_Iterable[str]] = ..., smoothing: _Optional[float] = ..., foot_lock: _Optional[bool] = ..., stance: _Optional[str] = ..., performer: _Optional[str] = ..., cameras: _Optional[int] = ...) -> None: ...

class Frame(_message.Message):
    __slots__ = ("id", "time_s", "encoding", "width_px", "height_px", "bottom_up", "rotation_deg", "data", "slot", "camera", "record")
    ID_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    WIDTH_PX_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_PX_FIELD_NUMBER: _ClassVar[int]
    BOTTOM_UP_FIELD_NUMBER: _ClassVar[int]
    ROTATION_DEG_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    SLOT_FIELD_NUMBER: _ClassVar[int]
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    id: int
    time_s: float
    encoding: Encoding
    width_px: int
    height_px: int
    bottom_up: bool
    rotation_deg: int
    data: bytes
    slot: int
    camera: int
    record: bool
    def __init__(self, id: _Optional[int] = ..., time_s: _Optional[float] = ..., encoding: _Optional[_Union[Encoding, str]] = ..., width_px: _Optional[int] = ..., height_px: _Optional[int] = ..., bottom_up: _Optional[bool] = ..., rotation_deg: _Optional[int] = ..., data: _Optional[bytes] = ..., slot: _Optional[int] = ..., camera: _Optional[int] = ..., record: _Optional[bool] = ...) -> None: ...

class Poses(_message.Message):
    __slots__ = ("frame_id", "time_s", "people", "dropped_frames", "work_s", "slot_name", "observations", "calibration", "camera_view", "views", "frame_camera", "capture", "report")
    FRAME_ID_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    PEOPLE_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FRAMES_FIELD_NUMBER: _ClassVar[int]
    WORK_S_FIELD_NUMBER: _ClassVar[int]
    SLOT_NAME_FIELD_NUMBER: _ClassVar[int]
    OBSERVATIONS_FIELD_NUMBER: _ClassVar[int]
    CALIBRATION_FIELD_NUMBER: _ClassVar[int]
    CAMERA_VIEW_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    FRAME_CAMERA_FIELD_NUMBER: _ClassVar[int]
    CAPTURE_FIELD_NUMBER: _ClassVar[int]
    REPORT_FIELD_NUMBER: _ClassVar[int]
    frame_id: int
    time_s: float
    people: _containers.RepeatedCompositeFieldContainer[Person]
    dropped_frames: int
    work_s: float
    slot_name: str
    observations: Observations
    calibration: FaceCalibration
    camera_view: CameraView
    views: _containers.RepeatedCompositeFieldContainer[View]
    frame_camera: int
    capture: TakeCapture
    report: Report
    def __init__(self, frame_id: _Optional[int] = ..., time_s: _Optional[float] = ..., people: _Optional[_Iterable[_Union[Person, _Mapping]]] = ..., dropped_frames: _Optional[int] = ..., work_s: _Optional[float] = ..., slot_name: _Optional[str] = ..., observations: _Optional[_Union[Observations, _Mapping]] = ..., calibration: _Optional[_Union[FaceCalibration, _Mapping]] = ..., camera_view: _Optional[_Union[CameraView, _Mapping]] = ..., views: _Optional[_Iterable[_Union[View, _Mapping]]] = ..., frame_camera: _Optional[int] = ..., capture: _Optional[_Union[TakeCapture, _Mapping]] = ..., report: _Optional[_Union[Report, _Mapping]] = ...) -> None: ...

class Report(_message.Message):
    __slots__ = ("shots", "performers", "doubts", "text")
    class Shot(_message.Message):
        __slots__ = ("start_s", "end_s", "fov_deg", "lens_source", "motion")
        START_S_FIELD_NUMBER: _ClassVar[int]
        END_S_FIELD_NUMBER: _ClassVar[int]
        FOV_DEG_FIELD_NUMBER: _ClassVar[int]
        LENS_SOURCE_FIELD_NUMBER: _ClassVar[int]
        MOTION_FIELD_NUMBER: _ClassVar[int]
        start_s: float
        end_s: float
        fov_deg: float
        lens_source: str
        motion: str
        def __init__(self, start_s: _Optional[float] = ..., end_s: _Optional[float] = ..., fov_deg: _Optional[float] = ..., lens_source: _Optional[str] = ..., motion: _Optional[str] = ...) -> None: ...
    class Appearance(_message.Message):
        __slots__ = ("person", "start_s", "end_s")
        PERSON_FIELD_NUMBER: _ClassVar[int]
        START_S_FIELD_NUMBER: _ClassVar[int]
        END_S_FIELD_NUMBER: _ClassVar[int]
        person: int
        start_s: float
        end_s: float
        def __init__(self, person: _Optional[int] = ..., start_s: _Optional[float] = ..., end_s: _Optional[float] = ...) -> None: ...
    class Doubt(_message.Message):
        __slots__ = ("start_s", "end_s", "person", "part", "cause")
        START_S_FIELD_NUMBER: _ClassVar[int]
        END_S_FIELD_NUMBER: _ClassVar[int]
        PERSON_FIELD_NUMBER: _ClassVar[int]
        PART_FIELD_NUMBER: _ClassVar[int]
        CAUSE_FIELD_NUMBER: _ClassVar[int]
        start_s: float
        end_s: float
        person: int
        part: str
        cause: str
        def __init__(self, start_s: _Optional[float] = ..., end_s: _Optional[float] = ..., person: _Optional[int] = ..., part: _Optional[str] = ..., cause: _Optional[str] = ...) -> None: ...
    SHOTS_FIELD_NUMBER: _ClassVar[int]
    PERFORMERS_FIELD_NUMBER: _ClassVar[int]
    DOUBTS_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    shots: _containers.RepeatedCompositeFieldContainer[Report.Shot]
    performers: _containers.RepeatedCompositeFieldContainer[Report.Appearance]
    doubts: _containers.RepeatedCompositeFieldContainer[Report.Doubt]
    text: str
    def __init__(self, shots: _Optional[_Iterable[_Union[Report.Shot, _Mapping]]] = ..., performers: _Optional[_Iterable[_Union[Report.Appearance, _Mapping]]] = ..., doubts: _Optional[_Iterable[_Union[Report.Doubt, _Mapping]]] = ..., text: _Optional[str] = ...) -> None: ...

class FaceCalibration(_message.Message):
    __slots__ = ("prompt", "progress", "profile", "error")
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    prompt: str
    progress: float
    profile: str
    error: str
    def __init__(self, prompt: _Optional[str] = ..., progress: _Optional[float] = ..., profile: _Optional[str] = ..., error: _Optional[str] = ...) -> None: ...

class View(_message.Message):
    __slots__ = ("joined", "offset_s", "error_px", "lens", "position_m", "rotation", "bodies", "camera_view")
    JOINED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_S_FIELD_NUMBER: _ClassVar[int]
    ERROR_PX_FIELD_NUMBER: _ClassVar[int]
    LENS_FIELD_NUMBER: _ClassVar[int]
    POSITION_M_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    BODIES_FIELD_NUMBER: _ClassVar[int]
    CAMERA_VIEW_FIELD_NUMBER: _ClassVar[int]
    joined: bool
    offset_s: float
    error_px: float
    lens: Observations.Lens
    position_m: _containers.RepeatedScalarFieldContainer[float]
    rotation: _containers.RepeatedScalarFieldContainer[float]
    bodies: _containers.RepeatedCompositeFieldContainer[Observations.Body]
    camera_view: CameraView
    def __init__(self, joined: _Optional[bool] = ..., offset_s: _Optional[float] = ..., error_px: _Optional[float] = ..., lens: _Optional[_Union[Observations.Lens, _Mapping]] = ..., position_m: _Optional[_Iterable[float]] = ..., rotation: _Optional[_Iterable[float]] = ..., bodies: _Optional[_Iterable[_Union[Observations.Body, _Mapping]]] = ..., camera_view: _Optional[_Union[CameraView, _Mapping]] = ...) -> None: ...

class CameraView(_message.Message):
    __slots__ = ("position_m", "rotation", "lens", "lens_source", "lens_error", "motion")
    POSITION_M_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    LENS_FIELD_NUMBER: _ClassVar[int]
    LENS_SOURCE_FIELD_NUMBER: _ClassVar[int]
    LENS_ERROR_FIELD_NUMBER: _ClassVar[int]
    MOTION_FIELD_NUMBER: _ClassVar[int]
    position_m: _containers.RepeatedScalarFieldContainer[float]
    rotation: _containers.RepeatedScalarFieldContainer[float]
    lens: Observations.Lens
    lens_source: str
    lens_error: float
    motion: str
    def __init__(self, position_m: _Optional[_Iterable[float]] = ..., rotation: _Optional[_Iterable[float]] = ..., lens: _Optional[_Union[Observations.Lens, _Mapping]] = ..., lens_source: _Optional[str] = ..., lens_error: _Optional[float] = ..., motion: _Optional[str] = ...) -> None: ...

class Person(_message.Message):
    __slots__ = ("id", "confidence", "keypoints_px", "keypoint_confidences", "rotations", "hips_m", "offsets_m", "joints_m", "bone_confidences", "foot_contacts", "head", "blendshapes")
    ID_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    KEYPOINTS_PX_FIELD_NUMBER: _ClassVar[int]
    KEYPOINT_CONFIDENCES_FIELD_NUMBER: _ClassVar[int]
    ROTATIONS_FIELD_NUMBER: _ClassVar[int]
    HIPS_M_FIELD_NUMBER: _ClassVar[int]
    OFFSETS_M_FIELD_NUMBER: _ClassVar[int]
    JOINTS_M_FIELD_NUMBER: _ClassVar[int]
    BONE_CONFIDENCES_FIELD_NUMBER: _ClassVar[int]
    FOOT_CONTACTS_FIELD_NUMBER: _ClassVar[int]
    HEAD_FIELD_NUMBER: _ClassVar[int]
    BLENDSHAPES_FIELD_NUMBER: _ClassVar[int]
    id: int
    confidence: float
    keypoints_px: _containers.RepeatedScalarFieldContainer[float]
    keypoint_confidences: _containers.RepeatedScalarFieldContainer[float]
    rotations: _containers.RepeatedScalarFieldContainer[float]
    hips_m: _containers.RepeatedScalarFieldContainer[float]
    offsets_m: _containers.RepeatedScalarFieldContainer[float]
    joints_m: _containers.RepeatedScalarFieldContainer[float]
    bone_confidences: _containers.RepeatedScalarFieldContainer[float]
    foot_contacts: _containers.RepeatedScalarFieldContainer[float]
    head: Head
    blendshapes: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, id: _Optional[int] = ..., confidence: _Optional[float] = ..., keypoints_px: _Optional[_Iterable[float]] = ..., keypoint_confidences: _Optional[_Iterable[float]] = ..., rotations: _Optional[_Iterable[float]] = ..., hips_m: _Optional[_Iterable[float]] = ..., offsets_m: _Optional[_Iterable[float]] = ..., joints_m: _Optional[_Iterable[float]] = ..., bone_confidences: _Optional[_Iterable[float]] = ..., foot_contacts: _Optional[_Iterable[float]] = ..., head: _Optional[_Union[Head, _Mapping]] = ..., blendshapes: _Optional[_Iterable[float]] = ...) -> None: ...

class Head(_message.Message):
    __slots__ = ("box_px", "rotation", "direction", "angles_deg", "confidence")
    BOX_PX_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    ANGLES_DEG_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    box_px: _containers.RepeatedScalarFieldContainer[float]
    rotation: _containers.RepeatedScalarFieldContainer[float]
    direction: _containers.RepeatedScalarFieldContainer[float]
    angles_deg: _containers.RepeatedScalarFieldContainer[float]
    confidence: float
    def __init__(self, box_px: _Optional[_Iterable[float]] = ..., rotation: _Optional[_Iterable[float]] = ..., direction: _Optional[_Iterable[float]] = ..., angles_deg: _Optional[_Iterable[float]] = ..., confidence: _Optional[float] = ...) -> None: ...

class Heads(_message.Message):
    __slots__ = ("heads",)
    HEADS_FIELD_NUMBER: _ClassVar[int]
    heads: _containers.RepeatedCompositeFieldContainer[Head]
    def __init__(self, heads: _Optional[_Iterable[_Union[Head, _Mapping]]] = ...) -> None: ...

class DescribeRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Description(_message.Message):
    __slots__ = ("protocol", "version", "bones", "keypoints", "keypoint_links", "models", "blendshapes")
    PROTOCOL_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    BONES_FIELD_NUMBER: _ClassVar[int]
    KEYPOINTS_FIELD_NUMBER: _ClassVar[int]
    KEYPOINT_LINKS_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    BLENDSHAPES_FIELD_NUMBER: _ClassVar[int]
    protocol: int
    version: str
    bones: _containers.RepeatedCompositeFieldContainer[Bone]
    keypoints: _containers.RepeatedScalarFieldContainer[str]
    keypoint_links: _containers.RepeatedScalarFieldContainer[int]
    models: _containers.RepeatedCompositeFieldContainer[Model]
    blendshapes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, protocol: _Optional[int] = ..., version: _Optional[str] = ..., bones: _Optional[_Iterable[_Union[Bone, _Mapping]]] = ..., keypoints: _Optional[_Iterable[str]] = ..., keypoint_links: _Optional[_Iterable[int]] = ..., models: _Optional[_Iterable[_Union[Model, _Mapping]]] = ..., blendshapes: _Optional[_Iterable[str]] = ...) -> None: ...

class Bone(_message.Message):
    __slots__ = ("name", "parent", "offset_m", "joint")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PARENT_FIELD_NUMBER: _ClassVar[int]
    OFFSET_M_FIELD_NUMBER: _ClassVar[int]
    JOINT_FIELD_NUMBER: _ClassVar[int]
    name: str
    parent: int
    offset_m: _containers.RepeatedScalarFieldContainer[float]
    joint: str
    def __init__(self, name: _Optional[str] = ..., parent: _Optional[int] = ..., offset_m: _Optional[_Iterable[float]] = ..., joint: _Optional[str] = ...) -> None: ...

class Model(_message.Message):
    __slots__ = ("role", "name", "licence")
    ROLE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    LICENCE_FIELD_NUMBER: _ClassVar[int]
    role: str
    name: str
    licence: str
    def __init__(self, role: _Optional[str] = ..., name: _Optional[str] = ..., licence: _Optional[str] = ...) -> None: ...

class TakeHeader(_message.Message):
    __slots__ = ("format", "description", "frame_rate_hz", "capture", "clip")
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    FRAME_RATE_HZ_FIELD_NUMBER: _ClassVar[int]
    CAPTURE_FIELD_NUMBER: _ClassVar[int]
    CLIP_FIELD_NUMBER: _ClassVar[int]
    format: int
    description: Description
    frame_rate_hz: float
    capture: TakeCapture
    clip: TakeClip
    def __init__(self, format: _Optional[int] = ..., description: _Optional[_Union[Description, _Mapping]] = ..., frame_rate_hz: _Optional[float] = ..., capture: _Optional[_Union[TakeCapture, _Mapping]] = ..., clip: _Optional[_Union[TakeClip, _Mapping]] = ...) -> None: ...

class TakeClip(_message.Message):
    __slots__ = ("name", "loop", "root_motion", "footsteps")
    class Footstep(_message.Message):
        __slots__ = ("time_s", "person", "foot")
        TIME_S_FIELD_NUMBER: _ClassVar[int]
        PERSON_FIELD_NUMBER: _ClassVar[int]
        FOOT_FIELD_NUMBER: _ClassVar[int]
        time_s: float
        person: int
        foot: int
        def __init__(self, time_s: _Optional[float] = ..., person: _Optional[int] = ..., foot: _Optional[int] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    LOOP_FIELD_NUMBER: _ClassVar[int]
    ROOT_MOTION_FIELD_NUMBER: _ClassVar[int]
    FOOTSTEPS_FIELD_NUMBER: _ClassVar[int]
    name: str
    loop: bool
    root_motion: str
    footsteps: _containers.RepeatedCompositeFieldContainer[TakeClip.Footstep]
    def __init__(self, name: _Optional[str] = ..., loop: _Optional[bool] = ..., root_motion: _Optional[str] = ..., footsteps: _Optional[_Iterable[_Union[TakeClip.Footstep, _Mapping]]] = ...) -> None: ...

class TakeCapture(_message.Message):
    __slots__ = ("options", "observed_parts", "live")
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_PARTS_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    options: Options
    observed_parts: _containers.RepeatedScalarFieldContainer[str]
    live: bool
    def __init__(self, options: _Optional[_Union[Options, _Mapping]] = ..., observed_parts: _Optional[_Iterable[str]] = ..., live: _Optional[bool] = ...) -> None: ...

class Observations(_message.Message):
    __slots__ = ("time_s", "lens", "bodies", "shot", "first_from_camera", "lens_clues", "background", "views")
    class Lens(_message.Message):
        __slots__ = ("width_px", "height_px", "focal_px", "distortion")
        WIDTH_PX_FIELD_NUMBER: _ClassVar[int]
        HEIGHT_PX_FIELD_NUMBER: _ClassVar[int]
        FOCAL_PX_FIELD_NUMBER: _ClassVar[int]
        DISTORTION_FIELD_NUMBER: _ClassVar[int]
        width_px: int
        height_px: int
        focal_px: float
        distortion: float
        def __init__(self, width_px: _Optional[int] = ..., height_px: _Optional[int] = ..., focal_px: _Optional[float] = ..., distortion: _Optional[float] = ...) -> None: ...
    class LensClues(_message.Message):
        __slots__ = ("stated_focal_px", "vanishing_points", "supports")
        STATED_FOCAL_PX_FIELD_NUMBER: _ClassVar[int]
        VANISHING_POINTS_FIELD_NUMBER: _ClassVar[int]
        SUPPORTS_FIELD_NUMBER: _ClassVar[int]
        stated_focal_px: float
        vanishing_points: _containers.RepeatedScalarFieldContainer[float]
        supports: _containers.RepeatedScalarFieldContainer[float]
        def __init__(self, stated_focal_px: _Optional[float] = ..., vanishing_points: _Optional[_Iterable[float]] = ..., supports: _Optional[_Iterable[float]] = ...) -> None: ...
    class BackgroundMotion(_message.Message):
        __slots__ = ("focal_px", "has_parallax", "fitted_focal_px")
        FOCAL_PX_FIELD_NUMBER: _ClassVar[int]
        HAS_PARALLAX_FIELD_NUMBER: _ClassVar[int]
        FITTED_FOCAL_PX_FIELD_NUMBER: _ClassVar[int]
        focal_px: float
        has_parallax: bool
        fitted_focal_px: float
        def __init__(self, focal_px: _Optional[float] = ..., has_parallax: _Optional[bool] = ..., fitted_focal_px: _Optional[float] = ...) -> None: ...
    class Hand(_message.Message):
        __slots__ = ("points_px", "shape_m")
        POINTS_PX_FIELD_NUMBER: _ClassVar[int]
        SHAPE_M_FIELD_NUMBER: _ClassVar[int]
        points_px: _containers.RepeatedScalarFieldContainer[float]
        shape_m: _containers.RepeatedScalarFieldContainer[float]
        def __init__(self, points_px: _Optional[_Iterable[float]] = ..., shape_m: _Optional[_Iterable[float]] = ...) -> None: ...
    class Body(_message.Message):
        __slots__ = ("id", "score", "points_px", "confidences", "depths_m", "head", "left_hand", "right_hand", "blendshapes", "face_measures")
        ID_FIELD_NUMBER: _ClassVar[int]
        SCORE_FIELD_NUMBER: _ClassVar[int]
        POINTS_PX_FIELD_NUMBER: _ClassVar[int]
        CONFIDENCES_FIELD_NUMBER: _ClassVar[int]
        DEPTHS_M_FIELD_NUMBER: _ClassVar[int]
        HEAD_FIELD_NUMBER: _ClassVar[int]
        LEFT_HAND_FIELD_NUMBER: _ClassVar[int]
        RIGHT_HAND_FIELD_NUMBER: _ClassVar[int]
        BLENDSHAPES_FIELD_NUMBER: _ClassVar[int]
        FACE_MEASURES_FIELD_NUMBER: _ClassVar[int]
        id: int
        score: float
        points_px: _containers.RepeatedScalarFieldContainer[float]
        confidences: _containers.RepeatedScalarFieldContainer[float]
        depths_m: _containers.RepeatedScalarFieldContainer[float]
        head: Head
        left_hand: Observations.Hand
        right_hand: Observations.Hand
        blendshapes: _containers.RepeatedScalarFieldContainer[float]
        face_measures: _containers.RepeatedScalarFieldContainer[float]
        def __init__(self, id: _Optional[int] = ..., score: _Optional[float] = ..., points_px: _Optional[_Iterable[float]] = ..., confidences: _Optional[_Iterable[float]] = ..., depths_m: _Optional[_Iterable[float]] = ..., head: _Optional[_Union[Head, _Mapping]] = ..., left_hand: _Optional[_Union[Observations.Hand, _Mapping]] = ..., right_hand: _Optional[_Union[Observations.Hand, _Mapping]] = ..., blendshapes: _Optional[_Iterable[float]] = ..., face_measures: _Optional[_Iterable[float]] = ...) -> None: ...
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    LENS_FIELD_NUMBER: _ClassVar[int]
    BODIES_FIELD_NUMBER: _ClassVar[int]
    SHOT_FIELD_NUMBER: _ClassVar[int]
    FIRST_FROM_CAMERA_FIELD_NUMBER: _ClassVar[int]
    LENS_CLUES_FIELD_NUMBER: _ClassVar[int]
    BACKGROUND_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    time_s: float
    lens: Observations.Lens
    bodies: _containers.RepeatedCompositeFieldContainer[Observations.Body]
    shot: int
    first_from_camera: _containers.RepeatedScalarFieldContainer[float]
    lens_clues: Observations.LensClues
    background: Observations.BackgroundMotion
    views: _containers.RepeatedCompositeFieldContainer[View]
    def __init__(self, time_s: _Optional[float] = ..., lens: _Optional[_Union[Observations.Lens, _Mapping]] = ..., bodies: _Optional[_Iterable[_Union[Observations.Body, _Mapping]]] = ..., shot: _Optional[int] = ..., first_from_camera: _Optional[_Iterable[float]] = ..., lens_clues: _Optional[_Union[Observations.LensClues, _Mapping]] = ..., background: _Optional[_Union[Observations.BackgroundMotion, _Mapping]] = ..., views: _Optional[_Iterable[_Union[View, _Mapping]]] = ...) -> None: ...
