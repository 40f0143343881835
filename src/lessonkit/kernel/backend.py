"""Matplotlib's backend in a cell: `plt.show()` shows the open figures there and then."""

from matplotlib.backends.backend_agg import FigureCanvasAgg as FigureCanvas

from lessonkit.kernel import figures

__all__ = ["FigureCanvas", "show"]


def show(*_: object, **__: object) -> None:
    figures.show_open()
