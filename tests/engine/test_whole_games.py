"""What holds in every game, whatever the table does."""

import random
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.engine.checks import layout_faults
from companion.engine.draft import all_games, game_of
from companion.errors import Refused
from companion.games.property.rent import group_has_mortgage, has_whole_group
from companion.games.property.short_game import height
from companion.games.property.state import Estate
from companion.games.shopping.state import Saved, Shop
from companion.model import actions as a
from companion.model import effects as e
from companion.model import tasks
from companion.model.layout import HOTEL, Space
from companion.model.state import POT, Mode, Setup, asked, kind_of
from companion.notation.reading import read_action
from companion.notation.state_json import state_json
from companion.notation.writing import write_action, write_record
from companion.present.events import events, step_name
from companion.present.questions import question_text
from companion.replay import replay
from companion.storage.reading import load
from companion.table import Table
from tests.playing import STORE, new_setup, stored_kinds
from tests.random_play import answer, any_amendment, play_randomly
from tests.tables import KIOSK, LANE

NAMES = ("Ana", "Mary Jo", '"Bo" \\ #1', "지수", "x2", "none", "a, b; c && d", "“7”", "[b]Ș", "{name}")
LAYOUTS = {name: new_setup(name).layout for name in ("classic", "blackpink", "target", "junior", STORE)}
LAYOUTS |= {"lane": LANE, "kiosk": KIOSK, "money": new_setup("money").layout}
LAYOUTS["learned"] = LAYOUTS["target"].with_space(4, Space('Ceai "verde" #2', "item", "red", 15, savings=2))
# Each variant has a board of its own, on which it is always played.
VARIANTS = {"speed-die": "classic", "short-game": "blackpink", "tax-choice": "lane"}
LAYOUTS |= {variant: LAYOUTS[board] for variant, board in VARIANTS.items()}
SEEDS = st.integers(0, 2**32)
every_board = pytest.mark.parametrize("board", LAYOUTS)


def new_table(board, seed):
    rng, layout = random.Random(seed), LAYOUTS[board]
    layout = replace(layout, amounts=replace(layout.amounts, start_cash=300)) if seed % 3 == 0 else layout
    options = sorted(o for o in game_of(layout).house_rules if rng.random() < 0.3 or o == board)
    names = rng.sample(NAMES, rng.randint(2, 4))
    table = Table.start(Setup(layout, tuple(names), tuple(options), rng.choice(get_args(Mode))))
    if layout.rules == "property" and seed % 2:
        # Whole groups from the start, so that short games see buildings.
        for group in sorted({layout.groups[space] for space in layout.find("street")}):
            seat = rng.randrange(len(names))
            table.submit(a.Together(tuple(a.Set("owner", seat, space) for space in group)))
    if board == "speed-die":
        table.submit(a.Together(tuple(a.Set("lapped", 1, seat) for seat in table.state.seats)))
    return table


def check_deals(state):
    for promise in state.promises:
        assert promise.times > 0 and promise.owner != promise.guest
        assert {promise.owner, promise.guest} <= set(state.seats)
        assert not promise.spaces or set(promise.spaces) & set(state.holdings(promise.owner))
    for loan in state.loans:
        assert loan.amount > 0 and loan.lender != loan.borrower
        assert {loan.lender, loan.borrower} <= set(state.seats)
    assert len({(loan.lender, loan.borrower) for loan in state.loans}) == len(state.loans)


def check_estate(state):
    assert not state.stake or "parking-pot" in state.options
    for index, deed in enumerate(state.deeds):
        if deed and deed.buildings:
            assert deed.buildings <= HOTEL and (deed.buildings != 4 or "short-game" not in state.options)
            assert has_whole_group(state, index, deed.owner) and not group_has_mortgage(state, index)


def check_shop(state):
    for seat, player in enumerate(state.players):
        assert player.savings >= 0
        assert not (player.out and (player.circles or state.red_card == seat))
    for space, tokens in zip(state.layout.spaces, state.circles, strict=True):
        assert not tokens or space.kind == "item"


def is_abandoned(history):
    return any(a.Abandon() in a.parts(step.action) for step in history.steps[-1:])


def check_could_exist(state, abandoned=False):
    assert bool(state.winners or abandoned) == (state.pending is None)
    assert not isinstance(state.pending, tasks.Move | tasks.MrMonopoly | tasks.EndTurn | tasks.EndGame)
    assert len(state.seats) > 1 or state.winners
    if isinstance(state, Estate):
        check_deals(state)
        check_estate(state)
    if isinstance(state, Shop):
        check_shop(state)
    assert sorted(state.order) == list(range(len(state.players))) == sorted([*state.seats, *state.gone])
    assert not all(state.players[seat].away for seat in state.seats)
    assert not isinstance(state.pending, tasks.AskRoll) or not state.players[state.pending.player].away
    assert state.pot == 0 or (state.pot > 0 and "parking-pot" in state.options)
    for seat, player in enumerate(state.players):
        assert min(player.cash, player.jail_cards) >= 0
        assert 0 <= player.position < max(1, len(state.deeds))
        assert not player.jailed or player.position == state.layout.jail
        if player.out:
            assert not player.cash
            # Junior's game ends with the first to go out, and nothing else changes hands.
            assert not (player.jail_cards or state.holdings(seat)) or (
                state.layout.rules == "junior" and state.winners
            )
            assert seat not in (*map(asked, state.tasks), *state.winners)
            assert all(seat not in (debt.player, debt.creditor) for debt in state.unpaid)
    for space, deed in zip(state.layout.spaces, state.deeds, strict=True):
        assert not deed or space.is_deed or space.kind in ("item", "attraction")
    assert not state.debts or state.debts[0].amount > state.players[state.debts[0].player].cash


def check_ledger(history):
    gains = Counter()
    for effect in (*history.opening, *(effect for step in history.steps for effect in step.effects)):
        if isinstance(effect, e.Paid):
            assert effect.amount >= 0 and effect.payer != effect.payee
            gains[effect.payer] -= effect.amount
            gains[effect.payee] += effect.amount
    state = history.state
    assert [player.cash for player in state.players] == [gains[seat] for seat in range(len(state.players))]
    assert state.pot == gains[POT]


def check_wild_game(board, seed):
    table, rng = new_table(board, seed), random.Random(seed)
    history = table.history
    for action in play_randomly(table, seed, 150, wild=0.6):
        state = table.state
        check_could_exist(state, is_abandoned(history))
        assert all(question_text(state)) and state_json(state)
        assert state.pending is None or answer(rng, state)
        assert read_action(write_action(action, state), state)
        if not isinstance(action, a.Undo | a.Redo):
            step = history.steps[-1]
            assert e.apply(step.before, step.effects) == state
            assert step_name(step) and all(event.title for event in events(step))
    assert not layout_faults(table.state.layout)
    check_ledger(history)

    with tempfile.TemporaryDirectory() as folder:
        record, save = Path(folder, "export.game"), Path(folder, "game.banker")
        record.write_text("\n".join(write_record(history)), encoding="utf-8")
        assert replay(record).state == table.state
        Table.save_as(history, save).close()
        assert [s.after for s in load(save).history.steps] == [s.after for s in history.steps]

    states = [history.first, *(step.after for step in history.steps)]
    for earlier in reversed(states[:-1]):
        table.submit(a.Undo())
        assert table.state == earlier
    table.submit(a.Redo(len(states) - 1))
    assert table.state == states[-1]


@every_board
@settings(max_examples=8)
@given(seed=SEEDS)
def test_a_game_full_of_mistakes_stays_sound_and_can_be_saved_exported_and_undone(board, seed):
    check_wild_game(board, seed)


@pytest.mark.parametrize("board", ["junior", *VARIANTS])
def test_an_amended_game_of_each_variant_is_the_one_that_its_record_gives(board, tmp_path):
    amended = 0
    for seed in range(3):
        table, rng = new_table(board, seed), random.Random(seed)
        for _action in play_randomly(table, seed, 80, wild=0.2):
            with suppress(Refused):
                if table.history.steps:
                    table.submit(any_amendment(rng, table.history))
                    amended += 1
            check_could_exist(table.state, is_abandoned(table.history))
        check_ledger(table.history)
        record = tmp_path / "export.game"
        record.write_text("\n".join(write_record(table.history)), encoding="utf-8")
        assert replay(record).state == table.state
    assert amended > 10


@pytest.mark.parametrize("board", ["classic", "lane", "short-game"])
@settings(max_examples=4)
@given(seed=SEEDS)
def test_pieces_are_conserved_and_built_evenly(board, seed):
    table = new_table(board, seed | 1)
    for option in ("unlimited-buildings", "uneven-building"):
        table.submit(a.SetOption(option, False))
    for _action in play_randomly(table, seed, 400, wild=0):
        state = table.state
        houses, hotels = state.pieces()
        assert houses <= state.layout.amounts.houses and hotels <= state.layout.amounts.hotels
        for group in set(state.layout.groups):
            counts = [height(state, space) for space in group]
            assert max(counts) - min(counts) <= 1
    check_ledger(table.history)


@pytest.mark.parametrize("board", [STORE, "target", "kiosk"])
@settings(max_examples=4)
@given(seed=SEEDS)
def test_a_shopping_game_ends_with_its_tokens_conserved(board, seed):
    table, spent = new_table(board, seed), 0
    table.submit(a.SetMode("follow"))
    for _action in play_randomly(table, seed, 3000, wild=0):
        state = table.state
        receipts = [x.receipt for x in table.history.steps[-1].effects if isinstance(x, Saved) and x.receipt]
        spent += sum(bool(line.token) for receipt in receipts for line in receipt.lines)
        about = sum(map(len, state.circles)) + sum(len(player.circles) for player in state.players)
        assert state.circle_pile + about + spent == len(state.layout.amounts.circles)
    assert table.state.winners and not any(table.state.deeds)
    check_ledger(table.history)


def test_random_play_reaches_every_action_and_every_question():
    actions = {
        str(kind.__struct_config__.tag) for kind in stored_kinds("single") | {a.Together, a.Undo, a.Redo}
    }
    questions = {
        str(kind.__struct_config__.tag)
        for kind in stored_kinds("task")
        if any(kind in game.declared.must_first for game in all_games())
    } | {"debt"}
    for seed in range(900):
        table = new_table(list(LAYOUTS)[seed % len(LAYOUTS)], seed)
        for action in play_randomly(table, seed, 150, wild=0.6):
            actions.discard(action.__struct_config__.tag)
            questions.discard(table.state.pending and kind_of(table.state.pending))
        if not actions | questions:
            break
    assert not actions | questions
