"""Hosts the pages of `present/lobby`: their files, and the ways from one to another."""
