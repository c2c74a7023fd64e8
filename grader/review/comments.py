"""The earlier comments that a TA can reuse, under numbers that stay put."""

from __future__ import annotations

from collections import defaultdict
from itertools import count

from grader.review.queue import Queue

_MAX_OFFERED = 30


class CommentBank:
    def __init__(self) -> None:
        self._numbers: dict[str, dict[str, int]] = defaultdict(dict)  # by assignment, then text
        self._unfit: set[str] = set()

    def offered(self, queue: Queue, assignment: str) -> list[tuple[int, str]]:
        """A comment keeps its number while anyone has it. A new one takes the lowest free one."""
        marks = [row.scores[assignment].mark for row in queue.book.rows.values()]
        places = queue.book.record.place_of_decision
        given = sorted((it for it in marks if it and it.comment), key=lambda it: places[it.uid])
        lines = {line for mark in given for line in mark.comment.split("\n")}
        numbers = {
            text: number
            for text, number in self._numbers[assignment].items()
            if lines.issuperset(text.split("\n"))
        }
        for mark in given:
            text = mark.comment
            is_made_of_others = all(line in numbers for line in text.split("\n"))
            if text in numbers or text in self._unfit or is_made_of_others:
                continue
            if len(numbers) >= _MAX_OFFERED:
                break
            # One that names someone would carry that name onto another student's page.
            own = queue.redactor(queue.book.state.canonical(mark.student))
            if queue.everyone(own(text)) != text:
                self._unfit.add(text)
            else:
                numbers[text] = next(n for n in count(1) if n not in numbers.values())
        self._numbers[assignment] = numbers
        return sorted((number, text) for text, number in numbers.items())
