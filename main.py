"""Where the Android app begins. On a computer, run start.py or `banker`."""

from companion.ui.android import system
from companion.ui.launch import run_app

if __name__ == "__main__":
    system.prepare()
    run_app()
