"""The shopping game's own kinds of space."""

from companion.engine.spaces import COMMON_SPACES, GROUP, PARKING, PRICE
from companion.games.shopping.actions import AskCheckout, AskCircle, AskRead
from companion.model.kinds import Field, SpaceKind
from companion.text.language import _, number

SAVINGS = Field("savings", lambda layout: _("Savings"), is_money=False, shown=lambda layout, n: number(n))

ITEM = SpaceKind(
    "item",
    lambda layout: _("Item"),
    lambda layout: _("It goes into the cart."),
    plain_name="Item",
    words="product goods articol produs 상품 물건",
    # What is missing is asked for during play.
    fields=(GROUP._replace(needed=None), PRICE._replace(needed=None), SAVINGS),
    numbered=True,
    asks=AskRead,
)
CIRCLE = SpaceKind(
    "circle",
    lambda layout: _("Circle"),
    lambda layout: _("Draw a Circle token and place it."),
    plain_name="Circle",
    icon="target",
    words="targetcircle circlespace cerc 서클",
    asks=AskCircle,
)
DASH = SpaceKind(
    "dash",
    lambda layout: _("Deal Dash"),
    lambda layout: _("Move on to the next Circle token."),
    plain_name="Deal Dash",
    icon="lightning",
    words="dealdash 딜대시",
)
_CHECKOUT = PARKING._replace(note=lambda layout: _("Stop here to check out."), asks=AskCheckout)

SPACES = (ITEM, CIRCLE, DASH, *(_CHECKOUT if kind is PARKING else kind for kind in COMMON_SPACES))
