"""All text in a browser can be read: in each box's look, light and dark, on each kind of link."""

import pytest

from companion.wallet.holders import BANKER
from tests.ui.scenes import all_scenes
from tests.wallet.axe import faults_of_access
from tests.wallet.browsing import IPAD

SCENES = ("paper", "paper-opening", "call-bankrupt", "checkout", "junior", "money-eight", "winner-eight")


@pytest.mark.sweep
@pytest.mark.parametrize("scene", SCENES)
def test_text_stands_out(serve, join, scene):
    phones = serve(all_scenes()[scene][0]())
    links = {
        "banker": (phones.join_link(BANKER), IPAD),
        "television": (phones.television_link, IPAD),
        "wallet": (phones.join_link(0), {}),
    }
    found = {}
    for name, (link, device) in links.items():
        for shade in ("light", "dark"):
            finger = join(link, color_scheme=shade, reduced_motion="reduce", **device)
            found[name, shade] = faults_of_access(finger, runOnly=["color-contrast"])
            finger.page.close()
    assert not any(found.values()), {screen: faults for screen, faults in found.items() if faults}
