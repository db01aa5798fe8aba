"""House rules and ways of banking, each with a name and one line that explains it."""

from companion.engine.draft import game_of
from companion.model.layout import Layout


def _texts(layout: Layout, are_variants: bool) -> dict[str, tuple[str, str]]:
    game = game_of(layout)
    rules = {option: game.declared.house_rules[option] for option in game.house_rules}
    return {option: rule.text(layout) for option, rule in rules.items() if rule.is_variant == are_variants}


def option_texts(layout: Layout) -> dict[str, tuple[str, str]]:
    return _texts(layout, are_variants=False)


def variant_texts(layout: Layout) -> dict[str, tuple[str, str]]:
    """Those that are chosen before the game, and hold to its end."""
    return _texts(layout, are_variants=True)


def has_setting(layout: Layout, setting: str) -> bool:
    return setting in game_of(layout).declared.actions
