"""Where the Android app begins. On a computer, run start.py or `banker`."""

from companion.ui import android
from companion.ui.launch import run_app

if __name__ == "__main__":
    android.prepare()
    run_app()
