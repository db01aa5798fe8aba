"""The cell's charge, judged by its voltage."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from parts import Meter

# Millivolts and percent for a typical LiPo under a light load. An estimate, not a measured curve.
_CURVE = ((3400, 0), (3600, 8), (3700, 25), (3800, 50), (3900, 68), (4000, 82), (4150, 100))
_NO_CELL_MV = 2500  # A protected cell has cut itself off by now, so the divider must be missing.
_DIVIDER = 2
_SAMPLES = 9


class Battery:
    def __init__(self, meter: "Meter") -> None:
        self._meter = meter

    def millivolts(self) -> int:
        # The median ignores the dips of a radio burst.
        samples = sorted(self._meter.read_uv() for _ in range(_SAMPLES))
        return samples[_SAMPLES // 2] * _DIVIDER // 1000

    def percent(self) -> int | None:
        """None if there is no cell to measure."""
        level = self.millivolts()
        if level < _NO_CELL_MV:
            return None
        low, at_low = _CURVE[0]
        for high, at_high in _CURVE[1:]:
            if level < high:
                return max(0, at_low + (at_high - at_low) * (level - low) // (high - low))
            low, at_low = high, at_high
        return 100
