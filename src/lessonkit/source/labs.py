"""A lab's steps, and the rule that lets readers do each in their own way."""

import ast
import re
import symtable
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from lessonkit.errors import at
from lessonkit.kernel.magics import as_python
from lessonkit.source.page import Cell, Page


def starter_of(answer: Cell) -> str:
    """What readers find in the step's cell: the answer's opening comments."""
    comments = takewhile(lambda line: line.startswith("#"), answer.source.splitlines())
    return "\n".join([*comments, "# À vous."])


def unasked_names(page: Page, asked: Mapping[Cell, Sequence[str]]) -> Iterator[str]:
    """`asked` has the names that each step checks. Later cells may count on no other name of it."""
    private: dict[str, int] = {}  # the line of the answer that defines each
    statement = ""
    for cell in page.cells:
        if cell.kind == "prose" and "answer" not in cell.tags:
            statement += cell.source
        if not cell.runnable:
            continue
        bound, needed = _names(cell.source)
        for name in sorted(needed & private.keys()):
            cause = (
                f"this cell needs `{name}` from the answer of line {private[name]}, which readers "
                "are not asked for: ask for it in that step, or define it again here"
            )
            yield at(page.path, cell.line, cause)
        for name in asked.get(cell, ()):
            if not re.search(rf"`[^`]*\b{name}\b[^`]*`", statement):
                yield at(page.path, cell.line, f"this step checks `{name}`, but never asks for it")
        private = {name: line for name, line in private.items() if name not in bound}
        if "answer" in cell.tags:
            private |= dict.fromkeys(bound - set(asked.get(cell, ())), cell.line)
            statement = ""


def _names(source: str) -> tuple[set[str], set[str]]:
    """The names that a cell binds, and those that it reads before it has."""
    bound, needed = set[str](), set[str]()
    try:
        statements = ast.parse(as_python(source)).body
    except SyntaxError:  # shown on purpose, in a cell tagged "raises"
        statements = []
    for statement in statements:
        top = symtable.symtable(ast.unparse(_Scoped().visit(statement)), "", "exec")
        own = {
            each.get_name()
            for each in top.get_symbols()
            if each.is_assigned() or each.is_imported()
        }
        is_block = hasattr(statement, "body")
        needed |= set(_globals_read(top)) - bound - (own if is_block else set())
        bound |= own
    return bound, needed


class _Scoped(ast.NodeTransformer):
    """From Python 3.12, only a generator's variables have a table of their own."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        node = super().generic_visit(node)
        if isinstance(node, ast.DictComp):
            return ast.GeneratorExp(ast.Tuple([node.key, node.value], ast.Load()), node.generators)
        if isinstance(node, ast.ListComp | ast.SetComp):
            return ast.GeneratorExp(node.elt, node.generators)
        return node


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global())
    for child in table.get_children():
        yield from _globals_read(child)
