"""Generates the Unity package's message classes from proto/.

The classes reuse their storage, so reading a stream into one of them does not allocate.
"""

import argparse
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from google.protobuf import descriptor_pb2 as pb
from grpc_tools import protoc

ROOT = Path(__file__).parents[1]
PROTO = ROOT / "proto/bonecast/v1/mocap.proto"
OUTPUT = ROOT / "UnityPackage/Runtime/Core/Messages/Mocap.g.cs"

Field = pb.FieldDescriptorProto
Location = tuple[int, ...]
Comments = dict[Location, str]

_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5


@dataclass(frozen=True)
class Scalar:
    """A C# type, and how to read it from `r` and write the value `{}` to `w`."""

    type: str
    wire: int
    read: str
    write: str
    is_set: str = "{} != 0"


_SCALARS = {
    Field.TYPE_DOUBLE: Scalar("double", _FIXED64, "r.Double()", "w.Double({})", "Wire.IsSet({})"),
    Field.TYPE_FLOAT: Scalar("float", _FIXED32, "r.Float()", "w.Float({})", "Wire.IsSet({})"),
    Field.TYPE_INT64: Scalar("long", _VARINT, "(long)r.Varint()", "w.Varint((ulong){})"),
    Field.TYPE_UINT64: Scalar("ulong", _VARINT, "r.Varint()", "w.Varint({})"),
    Field.TYPE_INT32: Scalar("int", _VARINT, "(int)r.Varint()", "w.Varint((ulong){})"),
    Field.TYPE_UINT32: Scalar("uint", _VARINT, "(uint)r.Varint()", "w.Varint({})"),
    Field.TYPE_SINT64: Scalar("long", _VARINT, "Wire.Unzig(r.Varint())", "w.Varint(Wire.Zig({}))"),
    Field.TYPE_SINT32: Scalar(
        "int", _VARINT, "(int)Wire.Unzig((uint)r.Varint())", "w.Varint(Wire.Zig({}))"
    ),
    Field.TYPE_FIXED64: Scalar("ulong", _FIXED64, "r.Fixed64()", "w.Fixed64({})"),
    Field.TYPE_FIXED32: Scalar("uint", _FIXED32, "r.Fixed32()", "w.Fixed32({})"),
    Field.TYPE_SFIXED64: Scalar("long", _FIXED64, "(long)r.Fixed64()", "w.Fixed64((ulong){})"),
    Field.TYPE_SFIXED32: Scalar("int", _FIXED32, "(int)r.Fixed32()", "w.Fixed32((uint){})"),
    Field.TYPE_BOOL: Scalar("bool", _VARINT, "r.Varint() != 0", "w.Varint({} ? 1u : 0u)", "{}"),
    Field.TYPE_STRING: Scalar(
        "string", _DELIMITED, "r.String()", "w.String({})", "!string.IsNullOrEmpty({})"
    ),
}


@dataclass(frozen=True)
class Member:
    """One field's share of each part of its class."""

    declare: list[str]
    clear: str
    copy: str
    read: list[str]
    write: str


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def indent(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" if line else line for line in lines]


def block(head: str, lines: Iterable[str]) -> list[str]:
    return [head, "{", *indent(lines), "}"]


def summary(comments: Comments, location: Location) -> list[str]:
    text = " ".join(comments.get(location, "").split())
    return [f"/// <summary>{escape(text)}</summary>"] if text else []


def type_name(field: Field, file: pb.FileDescriptorProto) -> str:
    """Nested types live in their message's class `Types`, as in Google's C# generator."""
    if not field.type_name.startswith(f".{file.package}."):
        raise ValueError(f"{field.name}: imported types are not supported")
    name = field.type_name.removeprefix(f".{file.package}.").replace(".", ".Types.")
    return f"global::{file.options.csharp_namespace}.{name}"


def member(field: Field, owner: str, file: pb.FileDescriptorProto) -> Member:
    if field.HasField("oneof_index") and not field.proto3_optional:
        raise ValueError(f"{owner}.{field.name}: oneof is not supported")
    name = pascal(field.name)
    name += "_" if name in (owner, "Types", "Clear", "CopyFrom", "MergeFrom", "WriteTo") else ""
    if field.type == Field.TYPE_MESSAGE:
        return message_member(field, name, type_name(field, file))
    if field.type == Field.TYPE_BYTES:
        return bytes_member(field, name)
    if field.type == Field.TYPE_ENUM:
        enum = type_name(field, file)
        scalar = Scalar(enum, _VARINT, f"({enum})r.Varint()", "w.Varint((ulong){})")
    else:
        scalar = _SCALARS[field.type]
    repeated = field.label == Field.LABEL_REPEATED
    return (list_member if repeated else scalar_member)(field, name, scalar)


def scalar_member(field: Field, name: str, scalar: Scalar) -> Member:
    tag = field.number << 3 | scalar.wire
    kind, empty, value, is_set = scalar.type, "default", name, scalar.is_set.format(name)
    if field.proto3_optional:
        is_set = f"{name} != null"
        kind, value = (kind, name) if kind == "string" else (f"{kind}?", f"{name}.Value")
    elif kind == "string":
        empty = '""'
    return Member(
        [f"public {kind} {name}{'' if empty == 'default' else f' = {empty}'};"],
        f"{name} = {empty};",
        f"{name} = other.{name};",
        [f"case {tag}: {name} = {scalar.read}; break;"],
        f"if ({is_set}) {{ w.Varint({tag}); {scalar.write.format(value)}; }}",
    )


def list_member(field: Field, name: str, scalar: Scalar) -> Member:
    tag, packed = field.number << 3 | scalar.wire, field.number << 3 | _DELIMITED
    add = f"{name}.Add({scalar.read});"
    each = f"foreach (var item in {name})"
    read = [f"case {tag}: {add} break;"]
    if scalar.wire == _DELIMITED:
        write = f"{each} {{ w.Varint({tag}); {scalar.write.format('item')}; }}"
    elif scalar.type == "float":
        read.append(f"case {packed}: r.Floats({name}); break;")
        write = f"if ({name}.Count > 0) {{ w.Varint({packed}); w.Floats({name}.Span); }}"
    else:
        add = re.sub(r"(?<=[()])r\.", "p.", add)
        read.append(f"case {packed}: for (var p = r.Nested(); !p.AtEnd;) {add} break;")
        items = f"{each} {scalar.write.format('item')};"
        write = f"if ({name}.Count > 0) {{ int at = w.Begin({packed}); {items} w.End(at); }}"
    kind = f"Repeated<{scalar.type}>"
    declare = [f"public readonly {kind} {name} = new {kind}();"]
    return Member(declare, f"{name}.Clear();", f"{name}.Set(other.{name}.Span);", read, write)


def bytes_member(field: Field, name: str) -> Member:
    if field.label == Field.LABEL_REPEATED or field.proto3_optional:
        raise ValueError(f"{field.name}: repeated or optional bytes are not supported")
    tag = field.number << 3 | _DELIMITED
    return Member(
        [f"public readonly Repeated<byte> {name} = new Repeated<byte>();"],
        f"{name}.Clear();",
        f"{name}.Set(other.{name}.Span);",
        [f"case {tag}: {name}.Set(r.Bytes()); break;"],
        f"if ({name}.Count > 0) {{ w.Varint({tag}); w.Bytes({name}); }}",
    )


def message_member(field: Field, name: str, kind: str) -> Member:
    tag = field.number << 3 | _DELIMITED
    if field.label == Field.LABEL_REPEATED:
        return Member(
            [f"public readonly RepeatedMessage<{kind}> {name} = new RepeatedMessage<{kind}>();"],
            f"{name}.Clear();",
            f"{name}.Clear(); foreach (var item in other.{name}) {name}.Add().CopyFrom(item);",
            [f"case {tag}: {name}.Add().MergeFrom(r.Nested()); break;"],
            f"foreach (var item in {name}) w.Message({tag}, item);",
        )
    own = f"Wire.Reuse(ref own{name})"
    return Member(
        [f"public {kind} {name};", f"{kind} own{name};"],
        f"{name} = null;",
        f"if (other.{name} == null) {name} = null; else ({name} = {own}).CopyFrom(other.{name});",
        [f"case {tag}: ({name} ??= {own}).MergeFrom(r.Nested()); break;"],
        f"if ({name} != null) w.Message({tag}, {name});",
    )


def enum_lines(enum: pb.EnumDescriptorProto, at: Location, comments: Comments) -> list[str]:
    values = []
    for index, value in enumerate(enum.value):
        short = pascal(value.name).removeprefix(enum.name)
        short = short if short[:1].isalpha() else pascal(value.name)
        values += [*summary(comments, (*at, 2, index)), f"{short} = {value.number},"]
    return ["", *summary(comments, at), *block(f"public enum {enum.name}", values)]


def message_lines(
    message: pb.DescriptorProto, at: Location, comments: Comments, file: pb.FileDescriptorProto
) -> list[str]:
    if message.options.map_entry:
        raise ValueError(f"{message.name}: map is not supported")
    name = message.name
    body, members = [], []
    for index, field in sorted(enumerate(message.field), key=lambda pair: pair[1].number):
        members.append(member(field, name, file))
        body += [*summary(comments, (*at, 2, index)), *members[-1].declare]
    body += ["readonly Repeated<byte> unknown = new Repeated<byte>();", ""]
    body += block("public void Clear()", [*(m.clear for m in members), "unknown.Clear();"])
    copy = [m.copy for m in members]
    copy = ["if (other == this) return;", *copy, "unknown.Set(other.unknown.Span);"]
    body += ["", *block(f"public void CopyFrom({name} other)", copy)]
    cases = [*(line for m in members for line in m.read), "default: r.Keep(tag, unknown); break;"]
    loop = block("while (r.Next(out uint tag))", block("switch (tag)", cases))
    body += ["", *block("public void MergeFrom(WireReader r)", loop)]
    write = [*(m.write for m in members), "w.Raw(unknown.Span);"]
    body += ["", *block("public void WriteTo(WireWriter w)", write)]
    nested = []
    for index, enum in enumerate(message.enum_type):
        nested += enum_lines(enum, (*at, 4, index), comments)
    for index, inner in enumerate(message.nested_type):
        nested += message_lines(inner, (*at, 3, index), comments, file)
    if nested:
        body += ["", *block("public static class Types", nested[1:])]
    return ["", *summary(comments, at), *block(f"public sealed class {name} : IMessage", body)]


def service_lines(service: pb.ServiceDescriptorProto, package: str) -> list[str]:
    paths = [
        f'public const string {method.name} = "/{package}.{service.name}/{method.name}";'
        for method in service.method
    ]
    return ["", *block(f"public static class {service.name}Methods", paths)]


def parse(proto: Path) -> pb.FileDescriptorProto:
    with TemporaryDirectory() as scratch:
        output = Path(scratch, "descriptors")
        flags = [f"-I{proto.parent}", "--include_source_info", f"--descriptor_set_out={output}"]
        if protoc.main(["protoc", *flags, proto.name]):
            raise ValueError(f"{proto} does not compile")
        return pb.FileDescriptorSet.FromString(output.read_bytes()).file[0]


def generate(proto: Path) -> str:
    file = parse(proto)
    # A location is the path of field numbers and indices that leads to a declaration.
    comments = {tuple(at.path): at.leading_comments for at in file.source_code_info.location}
    body = []
    for service in file.service:
        body += service_lines(service, file.package)
    for index, enum in enumerate(file.enum_type):
        body += enum_lines(enum, (5, index), comments)
    for index, message in enumerate(file.message_type):
        body += message_lines(message, (4, index), comments, file)
    head = f"// <auto-generated> by scripts/{Path(__file__).name} from {proto.name}"
    namespace = block(f"namespace {file.options.csharp_namespace}", body[1:])
    return "\n".join([f"{head} </auto-generated>", "using Bonecast.Messages;", "", *namespace, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if the classes are stale")
    text = generate(PROTO)
    if not parser.parse_args().check:
        OUTPUT.write_text(text, encoding="utf-8", newline="\n")
    elif OUTPUT.read_text(encoding="utf-8") != text:
        sys.exit(f"{OUTPUT.name} is stale; run scripts/{Path(__file__).name}.")


if __name__ == "__main__":
    main()
