"""Draws the pages that `present/lobby` describes."""
