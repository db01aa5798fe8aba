"""What a prompt needs tapped next, which a phone must show without scrolling."""

from companion.present.prompt import Amount, Basket, Grid, Players, Words, choices_in


def next_taps(prompt):
    """Its answers, the dice, marked spaces, a keypad's players and amounts; or a list's first choice."""
    wanted = list(choices_in(prompt.answers))
    if isinstance(prompt.form, Amount):
        wanted += choices_in([part for part in prompt.parts if isinstance(part, Players | Grid)])
    elif not isinstance(prompt.form, Basket):
        wanted += choices_in(prompt.form)
    wanted = wanted or list(choices_in(prompt.parts))[:1]
    points = any(isinstance(part, Words) and part.style == "pointer" for part in prompt.parts)
    marked = prompt.marks if points and prompt.on_space else ()
    return [choice.name for choice in wanted if choice.name != "advice"] + [f"space-{n}" for n in marked]
