"""The error that users see."""


class BonecastError(Exception):
    """Something that the user can put right. The message is one line: thing, cause, next step."""
