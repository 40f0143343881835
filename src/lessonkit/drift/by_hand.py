"""Find the results that an author typed instead of computing."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from lessonkit.errors import at
from lessonkit.source.page import Cell, Page
from lessonkit.source.prose import split_spec, typed_text, values_in

_GAP = r"(?:[\s*_~${}]|\\[,;:! ]|&nbsp;|\\(?:text|mathrm)\b|</?\w+>)*"  # spaces and markup
_POWER = r"10(?:\^\{?[-−]\d+\}?|⁻[⁰¹²³⁴-⁹]+)"
_RESULT = re.compile(
    # A dot before or after marks a version, such as 3.0.2.
    rf"(?<![^\W_])(?<!\.)(?:(?P<alone>{_POWER})|"
    r"(?P<digits>\d+(?:(?:[.,]|\{,\})\d+)?|(?<![:)\]}»\0])\.\d+)(?!\.?\d)"
    rf"(?P<power>[eE][-+−]?\d+\b|{_GAP}(?:×|x|·|\\times|\\cdot){_GAP}{_POWER})?"
    rf"(?P<percent>{_GAP}(?:\\?%|‰|pour[ -]?cents?\b|p\. 100\b))?)"
)
# Numbers that name something: « ## 3.1 », « sections 4.3 et 4.4 », « Python 3.11 », « $[0,1]$ ».
_LABEL = r"\d+(?:\.\d+)*(?!\d|,\d|\.\d|\s?%)"
_NUMBERING = re.compile(
    r"(?im)(?:^ *(?:#+ +|\*\*(?=[1-9][\d.]* \w))|§\s*|\b(?:"
    r"(?:section|chapitre|partie|paragraphe|annexe|leçon|exercice|question|étape|(?<!par )exemple"
    r"|figure|table|équation|formule|théorème|proposition|lemme|corollaire|définition|algorithme"
    r"|problème|remarque|version|licence)s?|tableaux?|t[dp]|(?:fig|chap|ch|sec|éq|tab)\."
    r"|python|numpy|pandas|scipy|scikit-learn|sklearn|statsmodels|matplotlib|imbalanced-learn"
    r"|seaborn|apache|cc0|cc[ -]by(?:-\w\w)*)\s+[(*_]*)"
    rf"{_LABEL}(?:[)*_]*(?:,\s|\s?[-–]|\s+(?:et|à|ou)\s)\s*[(*_]*{_LABEL})*"
    r"|\b(?:doi|arxiv)\s?:\s?\S+|(?:\[|\]|\\\{)-?\d,\d(?:\[|\]|\\\})|_\{[\d,]+\}"
)
_FORMAT = re.compile(r"[-+ ,#<>^\d]*\.\d+[efg%]|\{[^{}]*:[^{}]*\}|%[-+\d]*\.\d+[efg]")
# The functions that write out their arguments for readers.
_WRITERS = {"display", "formula", "number", "print", "step", "table"}
_PASSING = {"float", "round", "abs", "str", "array", "DataFrame", "Series"}

Found = tuple[int, str, Decimal]  # its line, how it is typed, and its value
Constants = dict[str, ast.expr]


def typed_results(page: Page) -> Iterator[str]:
    listed = " ; ".join(map(str, page.meta.get("givens", [])))
    givens = {_value(match) for match in _RESULT.finditer(listed)}
    constants = _hidden_constants(page)
    for cell in page.cells:
        found = _in_prose(cell, constants) if cell.kind == "prose" else _in_code(cell, constants)
        for line, text, value in sorted(set(found)):
            if value not in givens:
                cause = (
                    f"« {text} » is typed by hand: compute it, or list it under `givens` in the "
                    "header if it is an assumption and not a result"
                )
                yield at(page.path, line, cause)


def typed_words(cell: Cell) -> Iterator[tuple[int, str]]:
    """The texts that readers see as they were typed, each with the line where it starts."""
    if cell.kind == "prose":
        yield cell.line, typed_text(cell.source)
    elif "hide" not in cell.tags:
        # Captions, options and diagnoses are prose too.
        yield from ((cell.line + node.lineno - 1, typed_text(s)) for node, s in _strings(cell))


def without_numbering(text: str) -> str:
    return _NUMBERING.sub(lambda match: re.sub(r"[\d.]", " ", match[0]), text)


def _in_prose(cell: Cell, constants: Constants) -> Iterator[Found]:
    yield from _in_words(cell.line, typed_text(cell.source))
    for offset, value in values_in(cell.source):
        for statement in _parsed(split_spec(value)[0]).body:
            if isinstance(statement, ast.Expr):
                yield from _literals(statement.value, cell.line_at(offset), constants, whole=True)


def _in_code(cell: Cell, constants: Constants) -> Iterator[Found]:
    for line, text in typed_words(cell):
        yield from _in_words(line, _FORMAT.sub("", text))
    if cell.runnable:
        return  # readers see that these numbers are typed
    tree = _parsed(cell.source)
    for last in tree.body[-1:] if "hide" not in cell.tags else ():
        if isinstance(last, ast.Expr):
            yield from _literals(last.value, cell.line + last.lineno - 1, constants)
    for node in ast.walk(tree):
        if isinstance(node, ast.FormattedValue):
            yield from _literals(node.value, cell.line + node.lineno - 1, constants)
        elif isinstance(node, ast.Call) and _called(node) in _WRITERS:
            named = {keyword.arg: keyword.value for keyword in node.keywords}
            answer = named.get("answer", node.args[1] if node.args[1:] else None)
            for argument in (*node.args, *named.values()):
                line, whole = cell.line + argument.lineno - 1, argument is answer
                yield from _literals(argument, line, constants, whole and _called(node) == "step")


def _in_words(line: int, text: str) -> Iterator[Found]:
    for match in _RESULT.finditer(without_numbering(text)):
        if not match[0].isdecimal():
            yield line + text.count("\n", 0, match.start()), match[0], _value(match)


def _literals(
    node: ast.expr, line: int, constants: Constants, whole: bool = False
) -> Iterator[Found]:
    """The numbers that come out of this expression as they went in; `whole` ones too, from 2."""
    inner: list[ast.expr] = []
    match node:
        case ast.Constant(float() | int() as number) if number % 1 or (whole and number > 1):
            yield line, str(number), Decimal(str(number))
        case ast.Constant(str() as text) if whole:
            yield from _in_words(line, text)
        case ast.Name(name) if name in constants:
            yield from _literals(constants[name], line, constants)
        case ast.Subscript(ast.Name(name), ast.Constant(key)) if name in constants:
            inner = _item(constants[name], key)
        case ast.Dict(keys, values):
            inner = [*filter(None, keys), *values]
        case ast.UnaryOp(operand=operand):
            inner = [operand]
        case ast.List(items) | ast.Tuple(items):
            inner = items
        case ast.Call(args=arguments) if _called(node) in _PASSING:
            inner = arguments[:1]
    for each in inner:
        yield from _literals(each, line, constants, whole)


def _item(container: ast.expr, key: object) -> list[ast.expr]:
    if isinstance(container, ast.Dict):
        pairs = zip(container.keys, container.values, strict=True)
        return [value for name, value in pairs if getattr(name, "value", None) == key]
    return [each for at, each in enumerate(getattr(container, "elts", ())) if at == key]


def _hidden_constants(page: Page) -> Constants:
    """The names that are bound once, in a hidden cell: `auc = 0.97` computes nothing."""
    trees = [(cell, _parsed(cell.source)) for cell in page.cells if cell.kind == "code"]
    nodes = [node for _, tree in trees for node in ast.walk(tree)]
    bound = Counter(n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    bound.update(node.arg for node in nodes if isinstance(node, ast.arg))
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for statement in (each for cell, tree in trees if not cell.runnable for each in tree.body):
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs += zip(targets, values, strict=False)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                pairs.append((target, value))
    return {
        target.id: value
        for target, value in pairs
        if isinstance(target, ast.Name) and bound[target.id] == 1
        if target.id not in {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
    }


def _strings(cell: Cell) -> Iterator[tuple[ast.Constant, str]]:
    """Not formats, a model's formula, a query or a task's `read`: these are code."""
    tree, code = _parsed(cell.source), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FormattedValue) and node.format_spec:
            code |= set(ast.walk(node.format_spec))
        elif (isinstance(node, ast.Call) and _called(node) in ("query", "eval")) or (
            isinstance(node, ast.keyword) and node.arg in ("read", "equivalent")
        ):
            code |= set(ast.walk(node))
    for node in ast.walk(tree):
        text = node.value if isinstance(node, ast.Constant) and node not in code else None
        if isinstance(node, ast.Constant) and isinstance(text, str):
            yield node, re.sub(r"\d*\.\d+", "0", text) if " ~ " in text else text


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def _parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError:  # shown on purpose, in a cell tagged "raises"
        return ast.Module([], [])


def _value(match: re.Match[str]) -> Decimal:
    power = (match["power"] or match["alone"] or "e0").translate(
        str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")
    )
    per = 0 if not match["percent"] else 3 if "‰" in match["percent"] else 2
    exponent = int(re.findall(r"-?\d+", power)[-1]) - per
    return Decimal(f"{re.sub(r'[{}]', '', match['digits'] or '1').replace(',', '.')}e{exponent}")
