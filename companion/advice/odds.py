"""Where rolls end in the long run, worked out exactly for any board."""

from typing import NamedTuple

from companion.engine.advisor import Stay, advisor_of
from companion.engine.chain import board_of, visits_per_turn
from companion.engine.draft import game_of
from companion.errors import BadInput
from companion.model.layout import Layout
from companion.model.state import Setup, State
from companion.text.language import _, ngettext
from companion.text.names import space_name, stock_name


class Odds(NamedTuple):
    # The share of rolls that end on each space; the jail's own is for visitors. With `in_jail` they make 1.
    landing: tuple[float, ...]
    in_jail: float
    assumptions: tuple[str, ...]


def landing_odds(layout: Layout, jail: Stay = "short") -> Odds:
    """The first call for a board can outlast a frame; later ones are cached."""
    empty = State.empty(Setup(layout, ()))
    must_have_odds(empty)
    turn = visits_per_turn(board_of(empty), jail)
    rolls = sum(turn.ends) + turn.in_jail
    landing = tuple(share / rolls for share in turn.ends)
    return Odds(landing, turn.in_jail / rolls, assumptions(layout, jail))


def must_have_odds(state: State) -> None:
    """The chain does not follow the turns of a game with one die, or with no board."""
    if not (state.deeds and game_of(state.layout).throws(state)[0].second):
        box = stock_name(state.layout.name)
        raise BadInput(_("There are no odds for {box}.", box=box))


def assumptions(layout: Layout, jail: Stay) -> tuple[str, ...]:
    told = [_("The dice are fair, and the game is a long one.")]
    if layout.jail is None:
        told.append(_("There is no jail, so a third doubles only ends the turn."))
    elif jail == "short":
        told.append(_("A player in jail pays the fine at once."))
    else:
        told.append(_("A player in jail tries for doubles as long as the rules allow."))
    told += _about_cards(layout)
    if any(printed.parts for printed in layout.spaces + layout.chance + layout.chest):
        told.append(_("Moves entered under “Something else” are not counted."))
    told += advisor_of(layout).odds_assumptions(layout)
    if unknown := len(layout.find("unknown")):
        told.append(
            ngettext(
                "{n} space is not filled in yet, so any move from it is not counted.",
                "{n} spaces are not filled in yet, so any moves from them are not counted.",
                unknown,
            )
        )
    if any("kind" in space.presumed for space in layout.spaces):
        told.append(_("The order of the spaces is a guess, not checked against a real board."))
    return tuple(told)


def _about_cards(layout: Layout) -> list[str]:
    told = []
    decks = {kind: spaces[0] for kind in ("chance", "chest") if (spaces := layout.find(kind))}
    if any(map(layout.deck, decks)):
        told.append(_("Every card is drawn from a full, shuffled deck."))
    for kind, space in decks.items():
        if (unknown := layout.deck_size - len(layout.deck(kind))) > 0:
            told.append(
                ngettext(
                    "{n} of the {size} cards of {deck} is not filled in yet, so its move is left out.",
                    "{n} of the {size} cards of {deck} are not filled in yet, so their moves are left out.",
                    unknown,
                    size=layout.deck_size,
                    deck=space_name(layout, space),
                )
            )
    return told
