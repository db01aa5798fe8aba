from companion.engine.spaces import COMMON_SPACES
from companion.model.kinds import SpaceKind

OVEN = SpaceKind("oven", lambda layout: "Oven", lambda layout: "Bake buns here, at 10 each.", "Oven", "oven")
SPACES = (OVEN, *COMMON_SPACES)
