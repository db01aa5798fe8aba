"""Dice and token bases on the screen."""
