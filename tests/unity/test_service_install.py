"""The installer, with real uv, pip and git, on a toy service that has no heavy libraries."""

import hashlib
import os
import re
import shutil
import tarfile
import time
import zipfile
from functools import partial

import pytest
from packaging.requirements import Requirement

from scripts import pack_unity, unity_metas
from scripts import pin_unity_requirements as pins
from tests.unity.editor import (
    AWKWARD,
    eventually,
    git,
    git_package,
    offer_python,
    programs,
)
from tests.unity.portable_python import EMPTY_SYSCONFIG
from tests.unity.toy import stalling_uv, toy_repository

OFFLINE = {"UV_OFFLINE": "1", "PIP_NO_INDEX": "1"}


@pytest.fixture
def toy(tmp_path):
    return toy_repository(tmp_path / AWKWARD)


@pytest.fixture
def root(tmp_path):
    return tmp_path / f"C# {AWKWARD} cache"


@pytest.fixture
def unity(editor, toy, root, tmp_path):
    """An editor with the toy's package from disk, on a machine that has only `tools`."""

    def start(*arguments, tools=("uv",), **settings):
        machine = {"package": toy / "UnityPackage", "root": root}
        return editor(*arguments, programs=programs(tmp_path, *tools), **machine | settings)

    return start


def break_service(toy):
    (toy / "pyservice/bonecast/__main__.py").write_text("raise SystemExit('A later change.')")


@pytest.mark.parametrize("tool", ["uv", "python3"])
def test_git_package_gets_its_own_commit_and_then_needs_nothing(unity, toy, root, tool):
    package = git_package(toy)
    break_service(toy)
    git(toy, "commit", "-am", "Later")
    first = unity("Play", tools=[tool], **package)
    first.until("Pose")
    progress = [float(line.split()[1]) for line in first.seen if line.startswith("Installing")]
    assert progress == sorted(progress)
    assert len(set(progress)) > 3
    [settings] = root.glob("libraries-*/pyvenv.cfg")
    assert ("uv = " in settings.read_text()) == (tool == "uv")

    shutil.rmtree(toy / ".git")
    second = unity("Play", tools=[], env=OFFLINE, **package)
    second.until("Pose")
    assert not any(line.startswith("Installing") for line in second.seen)


def test_new_commit_keeps_the_libraries_and_long_unused_installs_go(unity, toy, root):
    unity("Prepare", **git_package(toy)).until("Finished")
    [old] = root.glob("service-*")
    long_ago = time.time() - 100 * 24 * 3600
    os.utime(old / "ready", (long_ago, long_ago))
    (witness := next(root.glob("libraries-*")) / "witness").touch()
    break_service(toy)
    git(toy, "commit", "-am", "Later")
    assert "A later change." in unity("Play", **git_package(toy)).until("Failed")
    assert witness.exists()
    assert not old.exists()


def test_checkout_runs_in_place(unity, toy, tmp_path):
    package = toy.rename(tmp_path / f"C# {AWKWARD}") / "UnityPackage"
    unity("Play", package=package).until("Pose")
    break_service(package.parent)
    assert "A later change." in unity("Play", package=package).until("Failed")


@pytest.mark.parametrize("tool", ["uv", "python3"])
def test_tgz_carries_its_service(unity, toy, tmp_path, tool):
    with tarfile.open(pack_unity.pack(toy, tmp_path / "dist")) as archive:
        assert not any("Tests~" in name for name in archive.getnames())
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # New in Python 3.11.4.
        archive.extractall(tmp_path / f"C# 100%25 {AWKWARD}")
    shutil.rmtree(toy)
    package = tmp_path / f"C# 100%25 {AWKWARD}" / "package"
    unity("Play", package=package, tools=[tool]).until("Pose")
    next(package.glob("Service~/*.whl")).unlink()
    assert "was copied without its service" in unity("Play", package=package).until("Failed")


@pytest.mark.parametrize("interruption", ["stop", "kill"])
def test_interrupted_install_leaves_nothing_running_and_recovers(
    editor, toy, root, tmp_path, interruption
):
    stalling = stalling_uv(tmp_path)
    start = partial(editor, "Play", package=toy / "UnityPackage", root=root, programs=stalling)
    first = start()
    eventually(lambda: first.running("uv pip install"))
    first.process.kill() if interruption == "kill" else first.tell("stop")
    eventually(lambda: not first.offspring())
    next(root.glob("libraries-*/pyvenv.cfg")).write_text("half written")
    (stalling / "go").touch()
    start().until("Pose")


def test_two_editors_install_once_and_each_gets_a_service(editor, toy, root, tmp_path):
    stalling = stalling_uv(tmp_path)
    start = partial(editor, "Play", package=toy / "UnityPackage", root=root, programs=stalling)
    first = start()
    eventually(lambda: first.running("uv pip install"))
    second = start()
    second.until("Waiting for another installation")
    (stalling / "go").touch()
    first.until("Pose")
    second.until("Pose")
    assert (stalling / "calls").read_text().split().count("venv") == 1
    first.tell("stop")
    eventually(lambda: not first.offspring())
    second.tell("people 2")
    second.until("Pose stream=2 people=2")
    assert not any("Trying again" in line for line in second.seen)


def test_unsuitable_python_that_uv_chose_is_replaced_by_one_of_its_own(editor, toy, root, tmp_path):
    (folder := tmp_path / "choosy").mkdir()
    (folder / "uv").write_text(
        f"""#!/bin/sh
        uv='{programs(tmp_path, "uv")}/uv'
        [ "$1" = venv ] || exec "$uv" "$@"
        "$uv" "$1" "$2" "$3" "$4" "$5"
        [ "$6" = --managed-python ] || ln -sf /bin/false "$5/bin/python"
        """
    )
    (folder / "uv").chmod(0o755)
    editor("Play", package=toy / "UnityPackage", root=root, programs=folder).until("Pose")


def test_environment_is_made_again_when_its_python_is_gone(unity, root):
    unity("Prepare").until("Finished")
    [settings] = root.glob("libraries-*/pyvenv.cfg")
    settings.write_text(re.sub("(?m)^home = .*", f"home = {root}/gone", settings.read_text()))
    unity("Play").until("Pose")
    assert "gone\n" not in settings.read_text()


def test_failed_install_names_the_cause(unity, tmp_path):
    failure = unity("Play", env=OFFLINE | {"UV_NO_CACHE": "1"}).until("Failed")
    assert "Installing the libraries failed" in failure
    assert "network" in failure


def test_uv_whose_answer_is_read_late_still_counts(editor, toy, root, tmp_path):
    (folder := tmp_path / "late").mkdir()
    (folder / "uv").write_text(
        f"""#!/bin/sh
        [ "$1" = --version ] || {{ echo It was used. >&2; exit 1; }}
        setsid sh -c "touch '{folder}/apart'; sleep 2.5; echo uv 0.99.0" &
        until [ -e '{folder}/apart' ]; do sleep 0.01; done
        """
    )
    (folder / "uv").chmod(0o755)
    unity = editor("Play", package=toy / "UnityPackage", root=root, programs=folder)
    assert unity.until("Failed").endswith("It was used.")


def test_no_python_asks_before_it_downloads_uv_and_checks_it(unity, root, downloads, tmp_path):
    with tarfile.open(path := downloads.folder / "uv.tar.gz", "w:gz") as archive:
        (stalling := stalling_uv(tmp_path)).joinpath("go").touch()
        archive.add(stalling / "uv", "uv-x86_64-unknown-linux-gnu/uv")
    release = {"uv_url": f"{downloads.url}/uv.tar.gz"}
    release["uv_sha256"] = hashlib.sha256(path.read_bytes()).hexdigest()

    def ask(**changes):
        started = unity("Play", tools=["unsuitable"], **release | changes)
        assert "neither a recent uv nor Python 3.11" in started.until("NeedsConsent")
        return started

    ask().tell("stop")
    assert downloads.asked == []
    for changes, cause in [
        ({"uv_sha256": "0" * 64}, "SHA-256"),
        ({"uv_url": downloads.url + "/x"}, "404"),
    ]:
        (refused := ask(**changes)).tell("allow")
        assert cause in refused.until("Failed")
        assert not (root / "uv").exists()
    (agreed := ask()).tell("allow")
    agreed.until("Pose")
    assert "venv" in (stalling / "calls").read_text()


@pytest.mark.parametrize(
    ("platform", "build", "program", "native"),
    [
        ("Windows", "windows-x86_64-none", "python.exe", "_psutil_windows.pyd"),
        ("MacOS", "darwin-aarch64-none", "bin/python3.12", "_psutil_osx.abi3.so"),
    ],
)
def test_player_for_another_platform_gets_that_platforms_files(
    unity, toy, tmp_path, downloads, platform, build, program, native
):
    with (toy / "UnityPackage/Service~/requirements.txt").open("a") as requirements:
        requirements.write(re.search("(?m)^psutil==.*", pins.REQUIREMENTS.read_text())[0])
    python = tmp_path / "python"
    files = (program, "Lib/os.py", "Lib/tkinter/font.py", "bin/pip3.12", "lib/libpython3.12.dylib")
    for name in (*files, "lib/python3.12/_sysconfigdata__darwin_darwin.py"):
        (python / name).parent.mkdir(parents=True, exist_ok=True)
        (python / name).write_text(EMPTY_SYSCONFIG)
    needs_library = platform == "MacOS"
    (python / program).write_text("\0@rpath/libpython3.12.dylib\0" * needs_library)
    with tarfile.open(downloads.folder / "python.tar.gz", "w:gz") as archive:
        archive.add(python, "python")
    (config := tmp_path / "fast.toml").write_text("# Mine")
    bundle, env = tmp_path / f"C# {AWKWARD} player", offer_python(downloads, build, (3, 12, 9))
    # A build machine may have no uv, and nobody to ask.
    tools = ["python3" if platform == "Windows" else "uv"]
    chosen = {"config": config, "parts": "Face"}
    for edit in ("first", "second"):
        (toy / "pyservice/bonecast/__init__.py").write_text(f"# {edit}")
        job = unity("Build", platform, bundle, "3.12", env=env, tools=tools, **chosen)
        job.until("Finished")
        assert (bundle / "site/bonecast/__init__.py").read_text() == f"# {edit}"
    assert downloads.asked == ["/python.tar.gz"]
    assert (bundle / "bonecast-player.txt").read_text().split()[0] == program
    assert (bundle / "python" / program).is_file()
    assert not (bundle / "python/Lib/tkinter").exists()
    assert {path.name for path in bundle.glob("python/bin/*")} <= {"python3.12"}
    assert (bundle / "python/lib/libpython3.12.dylib").exists() == needs_library
    with zipfile.ZipFile(bundle / "libraries.zip") as libraries:
        assert f"psutil/{native}" in libraries.namelist()
        assert not any("hatchling" in name for name in libraries.namelist())
    assert (bundle / "config.toml").read_text() == "# Mine"
    assert (bundle / "models/face").exists()


def test_build_leaves_a_folder_of_other_files_alone(unity, tmp_path):
    (notes := tmp_path / "Bonecast" / "notes.txt").parent.mkdir()
    notes.touch()
    assert "holds other files" in unity("Build", "Linux", notes.parent, "3.12").until("Failed")
    assert notes.exists()


def test_windows_delete_takes_links_and_leaves_what_they_lead_to(service_tests, tmp_path):
    for name in ("pythons/a/b/file", "pythons/file", "kept/inner/file"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "pythons/a/link").symlink_to(tmp_path / "kept")
    (tmp_path / "pythons/dangling").symlink_to(tmp_path / "moved")
    service_tests.run("Editor.Delete", tmp_path / "pythons")
    assert not (tmp_path / "pythons").exists()
    assert (tmp_path / "kept/inner/file").exists()


def test_player_without_a_bundle_says_so(editor, tmp_path):
    assert "built without the service" in editor("Play", player=tmp_path).until("Failed")


def test_unitys_git_urls_become_requirements(service_tests):
    urls = {
        "https://example.com/a/b.git?path=/UnityPackage#v1": "https://example.com/a/b.git@abc",
        "git+https://example.com/b#v1?path=UnityPackage": "https://example.com/b@abc",
        "git@example.com:a/b.git?path=UnityPackage": "ssh://git@example.com/a/b.git@abc",
        "ssh://git@example.com:22/b.git?path=UnityPackage": "ssh://git@example.com:22/b.git@abc",
        "file:///C:/a b/%ED춤?path=x/y/UnityPackage/": (
            "file:///C:/a%20b/%ED%EC%B6%A4@abc#subdirectory=x/y"
        ),
    }
    ids = "".join(f"com.bonecast.mocap@{url}\n" for url in urls)
    said = service_tests.run("Names.GitRequirements", stdin=ids).splitlines()
    assert said == [f"git+{url}" for url in urls.values()]


def test_pins_satisfy_pyproject_for_the_pythons_that_the_installer_accepts(service_tests):
    assert service_tests.run("Names.Pythons").split() == [pins.PYTHONS[0], pins.PYTHONS[-1]]
    text = pins.REQUIREMENTS.read_text()
    assert "://" not in text
    pinned = [Requirement(line) for line in text.splitlines() if not line.startswith("#")]
    for wanted in map(Requirement, pins.wanted()):
        own = [pin for pin in pinned if pin.name == wanted.name]
        if wanted.marker:
            own = [pin for pin in own if pin.marker in (None, wanted.marker)]
        versions = [s.version for pin in own for s in pin.specifier]
        assert versions, f"{wanted.name} lacks a pin; run python -m scripts.pin_unity_requirements"
        assert all(version in wanted.specifier for version in versions), wanted


def test_every_file_of_the_package_has_a_meta_with_its_own_guid():
    assert unity_metas.survey(unity_metas.PACKAGE) == ([], [])
    metas = list(unity_metas.PACKAGE.rglob("*.meta"))
    assert len({re.search("guid: (.*)", meta.read_text())[1] for meta in metas}) == len(metas)


def test_metas_are_added_kept_and_removed(tmp_path):
    for name in ("A/B.cs", "A/Gone.cs.meta", "Tests~/C.cs", "Samples~/One/D.cs", "E.md"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "E.md.meta").write_text("Unity's own")
    unity_metas.repair(tmp_path)
    metas = sorted(meta.relative_to(tmp_path).as_posix() for meta in tmp_path.rglob("*.meta"))
    assert metas == ["A.meta", "A/B.cs.meta", "E.md.meta", "Samples~/One/D.cs.meta"]
    assert (tmp_path / "E.md.meta").read_text() == "Unity's own"
