"""Writes the Unity package's missing .meta files and removes orphaned ones.

Unity ignores a file without one in a package from git. An existing .meta is never changed.
"""

import argparse
import sys
import uuid
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "UnityPackage"

_IMPORTERS = {
    ".asmdef": "AssemblyDefinitionImporter",
    ".json": "TextScriptImporter",
    ".md": "TextScriptImporter",
    ".txt": "TextScriptImporter",
    ".shader": "ShaderImporter",
}
_MONO_IMPORTER = """MonoImporter:
  externalObjects: {}
  serializedVersion: 2
  defaultReferences: []
  executionOrder: 0
  icon: {instanceID: 0}
"""


def assets(folder: Path) -> Iterator[Path]:
    """What Unity imports, and each sample's contents, which it imports once they are copied."""
    for path in sorted(folder.iterdir()):
        if path.name == "Samples~":
            for sample in sorted(p for p in path.iterdir() if p.is_dir()):
                yield from assets(sample)
        elif not (path.name.startswith(".") or path.name.endswith(("~", ".meta"))):
            # Git drops empty folders, and Unity warns about the .meta that is left.
            inside = list(assets(path)) if path.is_dir() else []
            if inside or path.is_file():
                yield path
                yield from inside


def meta_text(asset: Path, package: Path) -> str:
    name = asset.relative_to(package).as_posix()
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"com.bonecast.mocap/{name}").hex
    if asset.is_dir():
        importer = "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n"
    elif asset.suffix == ".cs":
        importer = _MONO_IMPORTER
    else:
        kind = _IMPORTERS.get(asset.suffix, "DefaultImporter")
        kind = "PackageManifestImporter" if name == "package.json" else kind
        importer = f"{kind}:\n  externalObjects: {{}}\n"
    tail = "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"
    return f"fileFormatVersion: 2\nguid: {guid}\n{importer}{tail}"


def survey(package: Path) -> tuple[list[Path], list[Path]]:
    """The .meta files that are missing, and those that are orphans."""
    wanted = {asset.with_name(asset.name + ".meta") for asset in assets(package)}
    present = set(package.rglob("*.meta"))
    return sorted(wanted - present), sorted(present - wanted)


def repair(package: Path) -> None:
    missing, orphans = survey(package)
    for meta in missing:
        meta.write_text(meta_text(meta.with_suffix(""), package), newline="\n")
    for meta in orphans:
        meta.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only report; exit 1 if any is wrong")
    if not parser.parse_args().check:
        repair(PACKAGE)
    missing, orphans = survey(PACKAGE)
    faults = [f"missing: {m}" for m in missing] + [f"orphan: {m}" for m in orphans]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
