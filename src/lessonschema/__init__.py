"""What a lesson shows, described once: for `logitlab`, for `lessonkit` and for the page.

Descriptions are plain JSON. The drift gate records them whole, so a new field needs no other
change to be gated; `make types` writes it into the page's TypeScript. Standard library only.
"""

from typing import Final

CHART: Final = "application/vnd.lesson.chart+json"
EXERCISE: Final = "application/vnd.lesson.exercise+json"
EXPLORABLE: Final = "application/vnd.lesson.explorable+json"
FIGURE: Final = "application/vnd.lesson.figure+json"
FILE: Final = "application/vnd.lesson.file+json"
FORMULA: Final = "application/vnd.lesson.formula+json"
PROBLEM: Final = "application/vnd.lesson.problem+json"
