"""The table top of Factor Friends."""

from numbertable.ui.draw.factor_friends.surface import FactorFriendsSurface

__all__ = ["FactorFriendsSurface"]
