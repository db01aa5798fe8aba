"""Frozen data, and effects that change it without knowing any rule."""
