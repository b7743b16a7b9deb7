"""FASTA files of DNA or protein."""

from .reader import is_fasta, read_fasta

__all__ = ["is_fasta", "read_fasta"]
