"""A prompt's or a page's words."""

from companion.present.prompt import Words
from companion.ui import theme
from companion.ui.kit.box import Stack
from companion.ui.kit.controls import caption
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours


def draw_words(pen: Pen, stack: Stack, words: Words) -> None:
    if words.style == "caption":
        caption(pen, stack, words.sentences[0])
    elif words.style == "footnote":
        for sentence in words.sentences:
            pen.paragraph(sentence, stack, theme.SMALL, colours.muted)
    elif words.style == "pointer":
        box = stack.take(max(stack.rest.h, 150) if pen.compact else stack.rest.h)
        pen.fill(box, colours.card)
        mark, rest = box.middle(box.w - 48, min(box.h - 8, 150)).cut_top(min(56, box.h * 0.3))
        pen.icon("hand-tap", mark, mark.h * 0.9, colours.accent)
        pen.text(words.sentences[0], rest, theme.HEADING, colours.muted, align="centre", lines=4)
    else:
        size = theme.BODY if words.style == "card" else 15
        texts = [(words.lead, size + 3, True)] if words.lead else []
        texts += [(sentence, size, False) for sentence in words.sentences]
        height = sum(pen.height_of(text, stack.box.w - 32, size, bold=bold) + 8 for text, size, bold in texts)
        card = stack.take(height + 16)
        pen.fill(card, colours.card)
        lines = Stack(card.inset(16, 12))
        for text, size, bold in texts:
            pen.paragraph(text, lines, size, bold=bold)
