"""Saving routines, and preparing them to run."""
