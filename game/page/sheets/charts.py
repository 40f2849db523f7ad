"""Bar and line charts in SVG. Each comes with its figures as a table."""

from game.page.sheets.parts import table

WIDTH, HEIGHT = 320, 132
_LEFT, _RIGHT, TOP, BOTTOM = 30, 316, 8, 114


class Chart:
    """Room for `count` evenly spaced values between `low` and `high`."""

    def __init__(self, count: int, low: float, high: float) -> None:
        span = max(high - low, 1)
        self._step = min([n * 10**power for power in range(7) for n in (1, 2, 5) if n * 10**power * 5 >= span])
        self._low = int(low // self._step) * self._step
        self._high = max(-int(-high // self._step) * self._step, self._low + self._step)
        self.pitch = (_RIGHT - _LEFT) / count
        self.shapes: list[str] = []

    def x(self, index: float) -> str:
        return f"{_LEFT + (index + 0.5) * self.pitch:.1f}"

    def y(self, value: float) -> str:
        return f"{self._height(value):.1f}"

    def bar(self, index: int, value: float, style: str) -> None:
        size = f'width="{self.pitch * 0.84:.1f}" height="{BOTTOM - self._height(value):.1f}"'
        self.shapes.append(f'<rect class="{style}" x="{self.x(index - 0.42)}" y="{self.y(value)}" {size} rx="1.5"/>')

    def dot(self, index: float, value: float, style: str = "dot") -> None:
        self.shapes.append(f'<circle class="{style}" cx="{self.x(index)}" cy="{self.y(value)}" r="2.2"/>')

    def line(self, points: list[tuple[int, float]], style: str = "") -> None:
        path = " ".join([f"{self.x(index)},{self.y(value)}" for index, value in points])
        self.shapes.append(f'<polyline class="{style}" points="{path}"/>')

    def label(self, index: float, words: object) -> None:
        self.shapes.append(f'<text x="{self.x(index)}" y="{HEIGHT - 4}">{words}</text>')

    def svg(self, title: str) -> str:
        scale = [
            f'<line x1="{_LEFT}" x2="{_RIGHT}" y1="{self.y(value)}" y2="{self.y(value)}"/>'
            f'<text class="scale" x="{_LEFT - 4}" y="{self.y(value)}" dy="3">{value}</text>'
            for value in range(self._low, self._high + 1, self._step)
        ]
        shapes = "".join(scale + self.shapes)
        return f'<svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{shapes}</svg>'

    def _height(self, value: float) -> float:
        return float(BOTTOM - (BOTTOM - TOP) * (value - self._low) / (self._high - self._low))


def as_table(heads: list[str], rows: "list[list[object]]") -> str:
    return f"<details><summary>The chart as a table</summary>{table(heads, rows)}</details>"
