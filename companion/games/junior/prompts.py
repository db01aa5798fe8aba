"""Junior's questions, in pictures: the die, a card, and the space that a token card leads to."""

from collections.abc import Callable, Iterable
from functools import partial

from companion import engine
from companion.games.junior.paying import price, rent
from companion.games.junior.turns import free_spaces, token_spaces
from companion.model.actions import Draw, MoveTo, Play, Roll
from companion.model.layout import Card
from companion.model.state import State
from companion.model.tasks import AskAnywhere, AskCard, AskRoll
from companion.present import cards, rolling
from companion.present.card_pictures import card_pictures, number_picture, space_picture
from companion.present.forms import at_space, offer
from companion.present.palette import group_colour, look_of
from companion.present.prompt import Choice, Grid, Lead, Prompt, View, choices_in
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _
from companion.text.names import colour_name, money, short_name, space_name


def _roll_wording(state: State, question: AskRoll) -> Wording:
    player = state.players[question.player]
    rule = [
        _("A space that nobody owns must be bought. On another player's space, pay its price as rent."),
        _("In jail, use a jail card or pay the fine as your turn starts. Then roll."),
    ]
    note = _("From {space}", space=space_name(state.layout, player.position))
    hints = {"one-die": _("Roll the real die, then tap the one that looks the same.")}
    return Wording(_("{name}, what did you roll?", name=player.name), note, rule, hints)


def _lead(state: State, seat: int, roll: Roll) -> Lead:
    layout, after = state.layout, engine.perform(state, roll).state
    to = (state.players[seat].position + roll.total) % len(layout.spaces)
    place, owner = space_name(layout, to), state.owner(to)
    if after.players[seat].out:
        return Lead(place, _("Cannot pay"), "bad")
    if after.owner(to) != owner:
        return Lead(place, _("Buy for {amount}", amount=money(layout, price(state, to))), "good")
    if owner is not None and owner != seat:
        amount, name = money(layout, rent(state, to)), short_name(state, owner)
        return Lead(place, _("Rent {amount} to {name}", amount=amount, name=name), "bad")
    return Lead(place, _("Yours") if owner == seat else _("Just visiting") if to == layout.jail else "")


def _roll(view: View, question: AskRoll) -> Prompt:
    state, seat = view.state, question.player
    pad = rolling.dice_pad(state, lambda rolls: _lead(state, seat, rolls[0]))
    return heading(state)._replace(form=pad, marks=frozenset({state.players[seat].position}))


def _spaces(
    view: View, top: Prompt, spaces: Iterable[int], action: Callable[[int], Play], why_not: str = ""
) -> Prompt:
    """A picture for each space. A tap on the board does as well, and `why_not` refuses any other space."""

    def choice(space: int) -> Choice:
        if why_not and space not in marks:
            return at_space(view, space, Choice("", "", refusal=why_not))
        return at_space(view, space, offer(view, "", "", action(space)))

    marks = frozenset(spaces)
    tiles = [
        choice(space)._replace(name=f"picture-{space}", pictures=(space_picture(view.state.layout, space),))
        for space in sorted(marks)
    ]
    on_space = choice if view.seat is None else None
    return top._replace(parts=[Grid(tiles, size="pictures")], marks=marks, on_space=on_space)


def _free_cards(view: View, seat: int) -> list[Choice]:
    """A tile for each free-space card of the box, in its colours."""
    layout = view.state.layout
    tiles: list[Choice] = []
    decks = (box.chance + box.chest for box in (layout, view.box) if box)
    for card in dict.fromkeys(card for deck in decks for card in deck if card.effect == "free"):
        if spaces := free_spaces(layout, card):
            if card.colours:
                colours = dict.fromkeys(group_colour(layout.spaces[space]) for space in spaces)
                label = " / ".join(map(colour_name, card.colours))
                tile = Choice("", label, opens=partial(_free_space, seat=seat, spaces=spaces))
                tile = tile._replace(pictures=tuple(("", colour) for colour in colours)[:2])
            else:
                tile = offer(view, "", space_name(layout, card.amount), Draw(Card("free", card.amount)))
                gift = ("gift", group_colour(layout.spaces[card.amount]))
                tile = tile._replace(pictures=(gift, space_picture(layout, card.amount)))
            tiles.append(tile._replace(name=f"free-{len(tiles)}", label=_("Free: {what}", what=tile.label)))
    return tiles


def _any_free_space(view: View, seat: int) -> Choice:
    layout = view.state.layout
    opens = partial(_free_space, seat=seat, spaces=layout.find("attraction"))
    return Choice("card-free", _("A free space"), opens=opens, pictures=card_pictures(layout, Card("free")))


def _free_space(view: View, seat: int, spaces: Iterable[int]) -> Prompt:
    top = Prompt(_("A free space"), _("Which space do you want?"), seat, modal=True, lasts="step")
    why_not = _("That colour is not on the card.")
    return _spaces(view, top, spaces, lambda space: Draw(Card("free", space)), why_not)


def _another_card(view: View, question: AskCard) -> Prompt:
    prompt, free = cards.another_card(view, question), _any_free_space(view, question.player)
    return prompt._replace(parts=[Grid([free._replace(pictures=()), *choices_in(prompt.parts)])])


def _how_far(view: View, seat: int, most: int) -> Prompt:
    layout, tiles = view.state.layout, []
    for steps in range(1, most + 1):
        to = (view.state.players[seat].position + steps) % len(layout.spaces)
        tile = offer(view, f"forward-{steps}", space_name(layout, to), Draw(Card("forward", steps)))
        tiles.append(tile._replace(pictures=(number_picture(steps), space_picture(layout, to))))
    return Prompt(_("How far?"), seat=seat, parts=[Grid(tiles, size="pictures")], modal=True, lasts="step")


def _whose_token(view: View, seat: int) -> Prompt:
    state, tiles = view.state, {}
    for other in state.seats:
        look = look_of(state, other)
        tile = offer(view, f"pass-{other}", state.players[other].name, Draw(Card("pass", other)))
        tiles[other] = tile._replace(pictures=((look.piece, look.colour),))
    return Prompt(
        _("Whose piece is on the card?"),
        _("If nobody has it, just draw again."),
        seat,
        parts=[Grid(list(tiles.values()), size="pictures")],
        on_player=tiles.get,
        modal=True,
        lasts="step",
    )


def _tile(view: View, seat: int, card: Card) -> Choice:
    layout = view.state.layout
    if card.effect == "pass":
        tile = Choice("card-pass", _("A piece card"), opens=partial(_whose_token, seat=seat))
    elif card.effect == "forward" and card.amount > 1:
        label, opens = _("Forward up to {n}", n=card.amount), partial(_how_far, seat=seat, most=card.amount)
        tile = Choice(f"card-forward-{card.amount}", label, opens=opens)
    else:
        tile = cards.known_choice(view, seat, card)
    return tile._replace(pictures=card_pictures(layout, card))


def _card(view: View, question: AskCard) -> Prompt:
    state, seat = view.state, question.player
    # Any Junior box may have token cards and free spaces, whatever its deck lists.
    known = [*cards.known_cards(state.layout, view.box, question.deck), Card("pass")]
    tiles = {tile.name: tile for tile in (_tile(view, seat, card) for card in known if card.effect != "free")}
    free = _free_cards(view, seat) or [_any_free_space(view, seat)]
    other = partial(_another_card, question=question)
    last = Choice(
        "effect-other", _("A different card"), opens=other, weight="quiet", pictures=(("dots-three", ""),)
    )
    parts = [Grid([*tiles.values(), *free, last], size="pictures")]
    return heading(state)._replace(parts=parts, marks=frozenset({state.players[seat].position}))


def _token_wording(state: State, question: AskAnywhere) -> Wording:
    rule = [
        _("Instead of rolling, go forward to any space that nobody owns, and buy it."),
        _("If none is left, choose another player's space and buy it from them."),
    ]
    title = _("{name}, where will you go?", name=state.players[question.player].name)
    return Wording(title, _("Your piece card: choose a space to buy"), rule)


def _token(view: View, question: AskAnywhere) -> Prompt:
    return _spaces(view, heading(view.state), token_spaces(view.state, question.player), MoveTo)


QUESTIONS: dict[type, Question] = {
    AskRoll: Question(_roll_wording, _roll),
    AskCard: cards.QUESTIONS[AskCard]._replace(prompt=_card),
    AskAnywhere: Question(_token_wording, _token),
}
