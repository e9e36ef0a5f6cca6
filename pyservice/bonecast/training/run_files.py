"""The files of one training run: its checkpoint, and the network and manifest that it publishes."""

import logging
from pathlib import Path

from bonecast.errors import writing
from bonecast.storage.consent import Consent
from bonecast.storage.outputs import clear_drafts, draft_of

_WEIGHT_SUFFIXES = (".xml", ".bin", ".safetensors", ".npz")

_log = logging.getLogger(__name__)


class RunFiles:
    """A run that resumes a checkpoint replaces that checkpoint and the weights made from it.

    Any other existing file of the run's name needs the user's consent.
    """

    def __init__(self, folder: Path, name: str, overwrite: bool | Consent = False) -> None:
        self.manifest, self.checkpoint = folder / f"{name}.toml", folder / f"{name}.pt"
        self.consent, self.is_resumed = Consent.of(overwrite), self.checkpoint.exists()
        weights = [self.manifest.with_suffix(suffix) for suffix in _WEIGHT_SUFFIXES]
        if self.is_resumed:
            self.consent.agree([self.checkpoint, *weights])
        else:
            self.consent.require([self.manifest, *weights])
        clear_drafts(folder)

    def write_manifest(self, text: str) -> None:
        """One that the user has edited stays, since it still names the same weights."""
        if not self.consent.in_the_way([self.manifest]):
            with writing(self.manifest), draft_of(self.manifest, self.consent) as draft:
                draft.write_text(text, "utf-8")
        elif self.manifest.read_text("utf-8", errors="replace") != text:
            _log.warning("%s was edited, so it is kept; --overwrite replaces it.", self.manifest)
