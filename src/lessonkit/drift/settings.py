"""An explorable's views at every setting, each piece listed only along the controls that change it."""

import itertools

from lessonkit.drift.trees import Tree, same
from lessonschema.explorable import Control


def by_setting(views: list[Tree], controls: list[Control]) -> Tree:
    """One tree for all of `views`. A piece that changes becomes `{"@ Seuil 0,75": piece, …}`."""
    names = list(map(_position_names, controls))
    settings = list(itertools.product(*(range(len(each)) for each in names)))

    def merged(values: list[Tree]) -> Tree:
        present = [value for value in values if value is not None]
        if values.count(values[0]) == len(values):
            return values[0]
        if all(isinstance(value, dict) for value in present):
            keys = dict.fromkeys(key for value in present for key in value)
            return {key: merged([(value or {}).get(key) for value in values]) for key in keys}
        if all(isinstance(value, list) for value in present) and any(map(_has_fields, present)):
            columns = itertools.zip_longest(*(value or [] for value in values))
            return [merged(list(column)) for column in columns]
        return listed(dict(zip(settings, values, strict=True)))

    def listed(at: dict[tuple[int, ...], Tree]) -> Tree:
        moving = [
            axis
            for axis in range(len(controls))
            if not all(same(at[(*s[:axis], 0, *s[axis + 1 :])], value) for s, value in at.items())
        ]
        if not moving:
            return at[settings[0]]
        return {
            "@ " + ", ".join(names[axis][setting[axis]] for axis in moving): value
            for setting, value in at.items()
            if value is not None and sum(setting) == sum(setting[axis] for axis in moving)
        }

    return merged(views)


def _has_fields(value: Tree) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_has_fields, value)))


def _position_names(control: Control) -> list[str]:
    """Two positions that read alike are told apart by their rank."""
    names = [" ".join(f"{control['label']} {text}".split()) for text in control["texts"]]
    if len(set(names)) == len(names):
        return names
    return [f"{name} ({rank})" for rank, name in enumerate(names, 1)]
