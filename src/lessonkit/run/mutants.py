"""Small mechanical mistakes in a solution, which its exercise must refuse."""

import ast
import copy
from collections.abc import Iterator, Sequence

_SWAPS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
}


def mutants(source: str, name: str, example: Sequence[ast.expr]) -> Iterator[tuple[str, str]]:
    """Each change, as it reads, with the whole source. `example` has a value for each argument."""
    tree = ast.parse(source)
    [function] = [
        each for each in tree.body if isinstance(each, ast.FunctionDef) and each.name == name
    ]
    for parameter, value in zip(function.args.args, example, strict=False):
        # Ignoring an argument passes for as long as it always has one value.
        imports = "import pandas as pd; " * ("pd." in ast.unparse(value))
        fixed = ast.parse(f"{imports}{parameter.arg} = {ast.unparse(value)}").body
        function.body[:0] = fixed
        yield f"{parameter.arg} ignored", ast.unparse(tree)
        del function.body[: len(fixed)]
    for node in [node for statement in function.body for node in ast.walk(statement)]:
        original = dict(vars(node))
        for changed in list(_changes(node)):
            vars(node).update(vars(changed))
            yield ast.unparse(node), ast.unparse(tree)
            vars(node).update(original)


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    def changed(**fields: object) -> ast.AST:
        other = copy.copy(node)
        vars(other).update(fields)
        return other

    match node:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            yield from (changed(op=other()) for other in _SWAPS.get(type(op), []))
        case ast.Compare(ops=ops):
            for at, each in enumerate(ops):
                for other in _SWAPS.get(type(each), []):
                    yield changed(ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.UnaryOp(op=ast.USub() | ast.Invert() | ast.Not()):
            yield changed(op=ast.UAdd())
        case ast.Call(keywords=keywords):
            yield from (changed(keywords=[k for k in keywords if k is not one]) for one in keywords)
