"""Builds the Unity package's .tgz, with the service's wheel inside. It needs uv."""

import argparse
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
    """Without the builder's name, or the tests that only run beside the repository."""
    if "Tests~" in Path(entry.name).parts:
        return None
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def pack(root: Path, folder: Path) -> Path:
    package = root / "UnityPackage"
    manifest = json.loads((package / "package.json").read_text(encoding="utf-8"))
    path = folder / f"{manifest['name']}-{manifest['version']}.tgz"
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch:
        subprocess.run(["uv", "build", "--quiet", "--wheel", "-o", scratch, root], check=True)
        wheel, draft = next(Path(scratch).glob("*.whl")), Path(scratch, path.name)
        with tarfile.open(draft, "w:gz") as archive:
            # Unity, like npm, looks for one top folder named "package".
            archive.add(package, "package", filter=_anonymous)
            archive.add(wheel, f"package/Service~/{wheel.name}", filter=_anonymous)
            for name in ("LICENSE", "NOTICE"):
                archive.add(root / name, f"package/Service~/{name}", filter=_anonymous)
        return draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", type=Path, default=ROOT / "dist", metavar="FOLDER")
    folder = parser.parse_args().to
    check = subprocess.run([sys.executable, ROOT / "scripts/unity_metas.py", "--check"])
    if check.returncode:
        sys.exit("Unity would ignore those files; run scripts/unity_metas.py.")
    print(pack(ROOT, folder))


if __name__ == "__main__":
    main()
