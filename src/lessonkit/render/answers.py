"""Put an exercise's known answers through the page's own checker. The grader has had those in code."""

from collections.abc import Iterator

from lessonkit.errors import CourseError
from lessonkit.render.tools import Tools
from lessonschema.exercise import Exercise, NumericStep, Option


def try_answers(exercise: Exercise, tools: Tools) -> None:
    faults: list[str] = []
    if exercise["kind"] == "choice":
        faults += _choice(exercise["options"], tools)
    elif exercise["kind"] == "numeric":
        for step in exercise["steps"]:
            faults += [f"in « {step['label']} », {fault}" for fault in _number(step, tools)]
    if faults:
        raise CourseError(f"exercise `{exercise['name']}`: {'; '.join(faults)}")


def _choice(options: list[Option], tools: Tools) -> Iterator[str]:
    right = [option["correct"] for option in options]
    if not tools.one("checkChoice", right, right)["correct"]:
        yield "its solution is refused"
    for index, option in enumerate(options):
        alone = [at == index for at in range(len(options))]
        if not option["correct"] and tools.one("checkChoice", alone, right).get("mistake") != index:
            yield f"« {option['text']} » is not given its reason"


def _number(step: NumericStep, tools: Tools) -> Iterator[str]:
    if not tools.one("checkNumber", step["written"], step)["correct"]:
        yield f"the answer {step['written']} is refused"
    for index, wrong in enumerate(step["wrong"]):
        verdict = tools.one("checkNumber", wrong["written"], step)
        if verdict["correct"]:
            yield (
                f"the wrong answer {wrong['written']} is the right one once rounded: "
                "ask for more digits, or remove it"
            )
        elif verdict.get("mistake") != index:
            yield (
                f"two wrong answers are {wrong['written']} once rounded, "
                f"so « {wrong['message']} » would never be shown"
            )
