"""The axe accessibility check, on whatever a page shows."""

import tarfile

from tools.site.pins import Pin, fetched

AXE = Pin(
    "axe-core@4.14.1",
    "axe-core-4.14.1.tgz",
    "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745",
)


def faults_of_access(finger, **options):
    if not finger.run("() => Boolean(window.axe)"):
        with tarfile.open(fetched(AXE)) as package:
            finger.page.evaluate(package.extractfile("package/axe.min.js").read().decode() + "; 0")
    finger.wait()
    options |= {"preload": False, "resultTypes": ["violations", "incomplete"]}
    results = finger.run("(options) => axe.run(options)", options)
    found = [(fault["id"], node) for fault in results["violations"] for node in fault["nodes"]]
    # Axe supposes that text in its ground's own colour may be hidden on purpose.
    doubts = (node for fault in results["incomplete"] for node in fault["nodes"])
    found += [("unseen", node) for node in doubts if "'equalRatio'" in str(node["any"])]
    return [(fault, node["html"][:120]) for fault, node in found[:6]]
