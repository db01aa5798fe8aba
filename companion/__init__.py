"""Tabletop Banker. The public names are listed in docs/reference.md; all else may change."""
