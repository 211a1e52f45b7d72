"""The table top of Cyclic."""

from numbertable.ui.draw.cyclic.surface import CyclicSurface

__all__ = ["CyclicSurface"]
