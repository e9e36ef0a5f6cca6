"""Compiles C# as Unity 2021.3 does (C# 9, .NET Standard 2.1) and runs it under Mono."""

import os
import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "UnityPackage"
CORE = PACKAGE / "Runtime" / "Core"
HARNESS = PACKAGE / "Tests~" / "Harness"
TOOLS = Path(
    os.environ.get("BONECAST_UNITY_TOOLS") or Path.home() / ".cache/bonecast-ci/unity-tools"
)
_MONO = TOOLS / "bin" / "mono"
_DOTNET = TOOLS / "lib" / "dotnet"


def installed() -> bool:
    return _MONO.exists() and (_DOTNET / "dotnet").exists()


@dataclass(frozen=True)
class Program:
    path: Path
    mono: Path = _MONO

    def with_boehm(self) -> "Program":
        """On Unity's collector, whose total counts small objects. It prints a notice at exit."""
        return Program(self.path, _MONO.with_name("mono-boehm"))

    def command(self, *arguments: object) -> list[str]:
        return [str(self.mono), "--debug", str(self.path), *map(str, arguments)]

    def run(
        self,
        *arguments: object,
        stdin: str = "",
        env: Mapping[str, object] | None = None,
        timeout_s: float = 120,
    ) -> str:
        """What the program prints. `env` adds to the environment. A failure raises."""
        done = subprocess.run(
            self.command(*arguments),
            input=stdin,
            env=os.environ | {name: str(value) for name, value in (env or {}).items()},
            capture_output=True,
            encoding="utf-8",
            timeout=timeout_s,
        )
        if done.returncode:
            raise RuntimeError(f"exit code {done.returncode}\n{done.stdout[-4000:]}{done.stderr}")
        return done.stdout


@dataclass(frozen=True)
class Compiler:
    """Builds into `folder`. A source is a .cs file or a folder of them. Warnings are errors."""

    folder: Path

    def library(
        self,
        name: str,
        *sources: Path,
        references: Iterable[Path] = (),
        options: Iterable[str] = (),
    ) -> Path:
        """`options` go to csc, such as "-define:UNITY_EDITOR" or "-nowarn:0649"."""
        return self._compile(f"{name}.dll", sources, references, ["-target:library", *options])

    def program(
        self,
        name: str,
        *sources: Path,
        references: Iterable[Path] = (),
        options: Iterable[str] = (),
    ) -> Program:
        """The sources and Tests~/Harness, whose Main runs `Class.Method ARGUMENT...`."""
        options = ["-target:exe", "-main:Bonecast.Harness.Runner", *options]
        return Program(self._compile(f"{name}.exe", [*sources, HARNESS], references, options))

    def _compile(
        self, name: str, sources: Iterable[Path], references: Iterable[Path], options: list[str]
    ) -> Path:
        standard = next(_DOTNET.glob("packs/NETStandard.Library.Ref/2.1*/ref/*/netstandard.dll"))
        csc = next(_DOTNET.glob("sdk/8*/Roslyn/bincore/csc.dll"))
        files = [f for s in sources for f in (sorted(s.rglob("*.cs")) if s.is_dir() else [s])]
        command = [_DOTNET / "dotnet", csc, "-nologo", "-noconfig", "-nostdlib", "-langversion:9"]
        command += ["-warnaserror", "-optimize", "-debug:portable", f"-out:{self.folder / name}"]
        command += [
            "-unsafe",
            *options,
            *(f"-r:{path}" for path in (standard, *references)),
            *files,
        ]
        quiet = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
        done = subprocess.run(command, env=os.environ | quiet, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{name} does not compile:\n{done.stdout}{done.stderr}")
        return self.folder / name


def service_tests(compiler: Compiler) -> Program:
    """The service side of the package with its test drivers, for tests and benchmarks."""
    core = [CORE / name for name in ("Messages", "Transport", "Service")]
    return compiler.program("ServiceTests", *core, PACKAGE / "Tests~" / "Service")
