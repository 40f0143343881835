"""In `{0.5: "…", 1 / 2: "…"}`, Python drops a text without a word. In a hidden cell it is a fault."""

import ast
from collections.abc import Sized

GUARD = "__all_kept__"  # the name of `all_kept` in the page's namespace


def all_kept(dictionary: Sized, written: int) -> Sized:
    if len(dictionary) < written:
        raise ValueError("two keys of this dictionary are equal, so one of its texts is dropped")
    return dictionary


class _Guarded(ast.NodeTransformer):
    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        self.generic_visit(node)
        if not all(node.keys) or not any(map(_is_text, node.values)):
            return node
        call = ast.Call(ast.Name(GUARD, ast.Load()), [node, ast.Constant(len(node.keys))], [])
        return ast.copy_location(call, node)


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)


def parse_guarded(source: str, name: str) -> ast.Module:
    tree: ast.Module = _Guarded().visit(ast.parse(source, name))
    return ast.fix_missing_locations(tree)
