"""A matplotlib backend that keeps each figure as SVG in place of showing it."""

import io

from matplotlib import rc_context
from matplotlib._pylab_helpers import Gcf
from matplotlib.backends.backend_agg import FigureCanvasAgg

FigureCanvas = FigureCanvasAgg
_shown: list[str] = []
_drawing = True


def show(*_: object, **__: object) -> None:
    """Stands in for `plt.show`."""
    for manager in sorted(Gcf.get_all_fig_managers(), key=lambda m: str(m.num)) if _drawing else []:
        svg = io.StringIO()
        with rc_context({"svg.hashsalt": "byhand"}):  # with no date, the file repeats exactly
            manager.canvas.figure.savefig(svg, format="svg", metadata={"Date": None})
        _shown.append(svg.getvalue())
    Gcf.destroy_all()


def take(*, keep: bool) -> list[str]:
    """The figures of the run that just ended. Only the first run's are drawn."""
    global _drawing
    show()
    figures, _drawing = list(_shown), False
    _shown.clear()
    return figures if keep else []
