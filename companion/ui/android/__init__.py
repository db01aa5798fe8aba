"""What the app asks of Android. None of it has run on a real device."""
