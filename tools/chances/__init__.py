"""Fits the coach's chances of winning to simulated matches, and measures them on others."""
