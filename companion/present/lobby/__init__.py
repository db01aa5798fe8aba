"""The pages outside a game, described once for the tablet and the site. A `Host` reaches the files."""
