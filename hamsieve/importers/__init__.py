"""Brings another blog in: parsers yield plain records, a stage holds them, and one loader writes them."""
