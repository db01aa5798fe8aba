"""Finds what is clipped, overlapping or too small: python -m tests.ui.audit --all, or --screen 720x1480@2."""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

from tests.ui.screens import LANGUAGES, PHONES, SCREENS


def run_on(screen, *arguments):
    """Each screen needs a process of its own."""
    command = [sys.executable, "-m", "tests.ui.audit", "--screen", screen, *arguments]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8")


def audit_all(arguments, jobs):
    with ThreadPoolExecutor(jobs) as pool:
        runs = list(pool.map(lambda screen: run_on(screen, *arguments), SCREENS))
    for screen, run in zip(SCREENS, runs, strict=True):
        print(f"{screen}: {'fails' if run.returncode else 'passes'}\n{run.stdout}{run.stderr}", end="")
    return max(bool(run.returncode) for run in runs)


def scene_faults(name, languages, looks=()):
    """It is staged once, in the first language."""
    from companion.storage.settings import with_shade
    from tests.ui.contrast import faint_text
    from tests.ui.faults import faults
    from tests.ui.scenes import stage

    with tempfile.TemporaryDirectory() as home:
        os.environ["BANKER_HOME"] = home
        try:
            with stage(name, languages[0]) as banker:
                for language in languages:
                    if language != languages[0]:
                        banker.app.change_settings(language=language)
                        banker.frame()
                    yield from (f"{language} {name}: {fault}" for fault in faults(banker))
                for shade in looks:
                    banker.app.change_settings(**with_shade(shade))
                    banker.frame()
                    yield from (f"{shade} {name}: {fault}" for fault in faint_text(banker))
        except AssertionError as error:
            yield f"{languages[0]} {name}: cannot be reached: {error}"


def audit(screen, languages, names, share, looks):
    os.environ["BANKER_TEST_SIZE"] = screen
    from tests.ui.scenes import all_scenes

    # Opening a game collects all garbage, which would be a third of the time.
    gc.collect = gc.freeze = lambda *generation: None
    found, (part, parts) = False, map(int, share.split("/"))
    for n, name in enumerate((names or list(all_scenes()))[part::parts]):
        turned = [languages[(n + step) % len(languages)] for step in range(len(languages))]
        # What a tap has put into words keeps its language, so the tightest screens stage each afresh.
        for group in [[language] for language in turned] if screen in PHONES else [turned]:
            for fault in scene_faults(name, group, looks if group[0] == turned[0] else ()):
                found = True
                print(fault, flush=True)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*")
    parser.add_argument("--all", action="store_true", help="on every screen")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="screens at a time")
    parser.add_argument("--screen", default=SCREENS[0], help="pixels@density")
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--share", default="0/1", help="2/5 is every fifth scene, from the third")
    parser.add_argument("--contrast", action="store_true", help="also read the pixels, in each shade")
    args = parser.parse_intermixed_args()
    sys.stdout.reconfigure(encoding="utf-8")
    if args.all:
        return audit_all([argument for argument in sys.argv[1:] if argument != "--all"], args.jobs)
    looks = ("box", "light", "dark") if args.contrast else ()
    return audit(args.screen, args.language or LANGUAGES, args.scenes, args.share, looks)


if __name__ == "__main__":
    sys.exit(main())
