"""What a maker may want to change."""

# "base" rides under a token. "reader" lies on the table on a USB cable: no radio, cell or sleep.
KIND = "base"

POLL_MS = 80  # The rest between two looks for a tag.
SLEEP_ALONE_MS = 15 * 60_000  # Unmoved for this long with no app, it sleeps.
SLEEP_ATTENDED_MS = 120 * 60_000  # The same with an app: long enough for jail and a meal.
NAP_MS = 5_000  # Asleep, it looks this often for whether it has been moved.
