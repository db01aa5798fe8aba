"""No card is ever drawn: the banker enters what it pays."""

from companion.engine.common_cards import with_common_cards

CARDS = with_common_cards()
