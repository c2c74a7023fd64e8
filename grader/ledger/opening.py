"""Opens a class folder, whichever version of the grader wrote it."""

from __future__ import annotations

from pathlib import Path

from grader.ledger.ledger import UPGRADING, Ledger, format_of
from grader.ledger.store import FORMAT


def open_class(root: Path) -> Ledger:
    """A folder of format 1 is migrated first."""
    if format_of(root) < FORMAT or (root / UPGRADING).exists():
        from grader.ledger.migration import migrate

        migrate(root)
    return Ledger.open(root)
