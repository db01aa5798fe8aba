"""The banker inside a browser, with no server. `page/worker.js` runs `host.Site` and stores its files."""
