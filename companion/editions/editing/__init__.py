"""What an edition editor does, as functions from one Layout to the next.

    layout = start_from(boxes.box("classic"), "Our town")   # or imported(read_draft(path).layout)
    layout = set_space(layout, 1, name="Mill Lane", price=80)  # a field that is set is no longer presumed
    layout = set_edition(layout, currency="£", salary=400, house=("tent", "tents"), chance=cards)
    layout = scale(layout, "10k")
    boxes.store(layout)                                        # half finished or not

`fields_of(kind)` lists what to ask for a space, `presumed(layout)` what nobody has checked, and `walk.accept`
takes such values as they are. `slips(layout)` are warnings, which forbid nothing; what keeps a layout from
being played comes from `engine.checks.layout_faults` and `space_fault`. `sheets.read_amount` reads a
typed amount. A value that cannot be stored raises BadInput, with a message fit to show.
`walk` is the board one typed value at a time; `decks` changes cards.
"""
