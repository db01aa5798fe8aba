"""Builds the banker as a static site. It needs only Python's own library, pip and Node.js."""
