"""Write the page's copy of the Python descriptions: `python scripts/typescript.py [--check]`."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

SRC = Path(__file__).resolve().parents[1] / "src"
SOURCES = {
    "shown": sorted(set(SRC.glob("lessonschema/*.py")) - {SRC / "lessonschema/values.py"}),
    "manifest": [SRC / "lessonkit/runtime/manifest.py"],
}
NOTICE = "// Written by `make types`. The fields are described in {}.\n"
PLAIN = {"str": "string", "int": "number", "float": "number", "bool": "boolean", "Any": "unknown"}


def type_of(node: ast.expr) -> str:
    match node:
        case ast.Constant(value):
            return json.dumps(value)
        case ast.Name(name):
            return PLAIN.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{type_of(left)} | {type_of(right)}"
        case ast.Subscript(ast.Name("list" | "dict" | "tuple" | "Literal" as generic), inner):
            parts = map(type_of, inner.elts if isinstance(inner, ast.Tuple) else [inner])
            form = {"list": "Array<{}>", "dict": "Record<{}>", "tuple": "[{}]"}.get(generic)
            return form.format(", ".join(parts)) if form else " | ".join(parts)
    raise SystemExit(f"No TypeScript for `{ast.unparse(node)}`: teach {__file__} about it.")


def field(name: str, annotation: ast.expr, *, optional: bool = False) -> str:
    match annotation:
        case ast.Subscript(ast.Name("NotRequired"), inner):
            return field(name, inner, optional=True)
    return f"  {name}{'?' * optional}: {type_of(annotation)};\n"


def declarations(path: Path) -> Iterator[str]:
    for statement in ast.parse(path.read_bytes()).body:
        match statement:
            case ast.ClassDef(name, [ast.Name(base)], _, body):
                parent = "" if base == "TypedDict" else f" extends {base}"
                typed = [each for each in body if isinstance(each, ast.AnnAssign)]
                fields = (field(ast.unparse(each.target), each.annotation) for each in typed)
                yield f"export interface {name}{parent} {{\n{''.join(fields)}}}\n"
            case ast.Assign([ast.Name(name)], ast.Call(_, [_, ast.Dict(keys, values)], options)):
                pairs = zip(filter(None, keys), values, strict=True)
                fields = (field(type_of(key), each, optional=bool(options)) for key, each in pairs)
                yield f"export interface {name} {{\n{''.join(fields)}}}\n"
            case ast.Assign([ast.Name(name)], value):
                yield f"export type {name} = {type_of(value)};\n"
            case ast.AnnAssign(ast.Name(name), _, ast.Constant(constant)):
                yield f"export const {name} = {json.dumps(constant)};\n"


def main() -> None:
    for name, sources in SOURCES.items():
        origin = sources[0].parent if len(sources) > 1 else sources[0]
        notice = NOTICE.format(origin.relative_to(SRC.parent).as_posix())
        text = "\n".join([notice, *(each for path in sources for each in declarations(path))])
        target = SRC / "web" / "schema" / f"{name}.ts"
        if "--check" not in sys.argv:
            target.write_text(text, encoding="utf-8", newline="\n")
        elif target.read_text(encoding="utf-8") != text:
            raise SystemExit(f"{target} no longer follows its Python source: run `make types`.")


if __name__ == "__main__":
    main()
