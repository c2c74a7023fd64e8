"""Puts a lost check into words, in full and as a student may see it. Hidden cases stop here."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from grader.authoring import Diagnosis
from grader.course.model import Assignment, Course
from grader.course.spec import Check
from grader.judge import display, errors
from grader.judge.compare import changed_arguments
from grader.judge.diagnose import Answers
from grader.judge.run import Miss, Run, timed_out
from grader.judge.slips import SlipFinder
from grader.judge.verdict import Verdict
from grader.results import Cause, Failure, Place, Status
from grader.sandbox.wire import Absent, Died, Raised, Returned
from grader.submission.source import Source
from grader.text import Text, UserError, listed, sentences
from grader.values.compare import matches
from grader.values.encoding import encode
from grader.values.rules import Rules

_FRAMES_SHOWN = 6
_PRINTED_CHARACTERS = 1000

_HIDDEN: dict[Status, Text] = {
    "failed": Text("It is wrong on a hidden input.", "它在隐藏输入上结果不对。"),
    "error": Text("It fails with an error on a hidden input.", "它在隐藏输入上运行出错。"),
    "timeout": Text("It does not finish in time on a hidden input.", "它在隐藏输入上运行超时。"),
}
_RIGHT_ON_FIXED_ONLY = Text(
    "It is right on the fixed inputs only, so it may rely on something that they share.",
    "它只在固定输入上正确，可能依赖了这些输入碰巧共有的某一点。",
)
_VARIES = Text(
    "Called again with the same arguments, it gives another answer. It may keep something from "
    "earlier calls, as a default list, a class attribute or a global does, or it may use chance.",
    "用相同的参数再调用一次，它的结果不同。它可能保留了此前调用留下的东西"
    "（如默认参数中的列表、类属性或全局变量），也可能用到了随机数。",
)


def status_of(miss: Miss) -> Status:
    if timed_out(miss.outcome):
        return "timeout"
    if isinstance(miss.outcome, Absent) and not miss.case.fresh:
        return "missing"
    return "failed" if isinstance(miss.outcome, Returned) else "error"


class Wording(Struct, frozen=True, dict=True):
    """With `hidden`, students never see the drawn cases, nor anything that came after them."""

    course: Course
    sources: Mapping[str, Source]
    timeout: float
    hidden: bool
    runs: Collection[Run] = ()  # all of the submission's

    def failure(self, answers: Answers, check: Check, verdict: Verdict, miss: Miss) -> Failure:
        """All that is known, whichever case it is."""
        run, outcome = answers.run, miss.outcome
        failure = Failure(
            what=self._what(run, check, miss),
            place=self._defined_at(run, check),
            causes=self.causes(run.assignment, verdict.diagnoses),
        )
        if isinstance(outcome, Absent):
            return failure
        frames = outcome.error.frames if isinstance(outcome, Raised) else []
        places = [place for line in frames if (place := errors.place_of(line, self.sources))]
        args = b"" if self.hidden else encode(list(miss.args.values()))
        if isinstance(outcome, Raised) and (outcome.error.column or outcome.error.lost_name):
            # The call itself is beside the point.
            return replace(failure, traceback=places[-1:], encoded_args=args)
        imports, arguments, call = display.show_call(run.assignment, check.function, miss)
        return replace(
            failure,
            call=call,
            arguments=arguments,
            imports=imports,
            encoded_args=args,
            differences=display.differences(miss.fields),
            findings=self._findings(answers, check, verdict, miss),
            traceback=places[-_FRAMES_SHOWN:],
            printed="" if isinstance(outcome, Died) else outcome.printed[:_PRINTED_CHARACTERS],
            uses=verdict.suspects,
            broken_by=verdict.broken_by,
            may_follow=verdict.may_follow,
        )

    def redacted(self, run: Run, check: Check, failure: Failure, miss: Miss) -> Failure:
        """Of a hidden case, only how it ended and the names of the mistakes."""
        is_notable = not failure.causes and _is_right_on_fixed_cases(run, check)
        return Failure(
            what=_HIDDEN[status_of(miss)],
            place=failure.place,
            causes=[replace(cause, detail=None) for cause in failure.causes],
            findings=[_RIGHT_ON_FIXED_ONLY] * is_notable,
        )

    def causes(self, assignment: Assignment, diagnoses: list[Diagnosis]) -> list[Cause]:
        known = self.course.every_mistake | self.course.mistakes(assignment)
        for id in {item.mistake for item in diagnoses} - {None, *known}:
            spec = assignment.folder / "spec.yaml"
            raise UserError(
                f"{spec} does not describe the mistake `{id}`. Add it under `mistakes`.",
                f"{spec} 没有描述错误 `{id}`。请在 `mistakes` 下补上。",
            )
        return [
            Cause(id, known[id].says, known[id].hint, detail) for id, detail, _ in diagnoses if id
        ]

    @cached_property
    def _slips(self) -> SlipFinder:
        return SlipFinder(self.sources, self.runs, self.hidden)

    def _defined_at(self, run: Run, check: Check) -> Place | None:
        first = run.outcomes[check.function].get(0)  # always a fixed case
        line = first.defined_at if isinstance(first, Returned | Raised) else None
        return errors.place_of(line, self.sources)

    def _findings(self, answers: Answers, check: Check, verdict: Verdict, miss: Miss) -> list[Text]:
        run, found = answers.run, []
        if verdict.suspects:
            names = listed(verdict.suspects)
            verb = "fails" if len(verdict.suspects) == 1 else "fail"
            found.append(
                Text(
                    f"It calls {names.en}, which {verb}: fix that first.",
                    f"它调用的 {names.zh} 有误，请先改那里。",
                )
            )
        if verdict.mistakes:
            return found + self._another_error(run, check, miss)
        if verdict.broken_by:
            return found
        unnamed = [item.detail for item in verdict.diagnoses if item.detail]
        found += self._unlisted(answers, check, verdict, miss) or unnamed
        return found + self._another_error(run, check, miss)

    def _unlisted(self, answers: Answers, check: Check, verdict: Verdict, miss: Miss) -> list[Text]:
        """For a failure that no catalogued mistake explains."""
        from grader.judge.iteration import unsettled_loop
        from grader.judge.remarks import remarks

        run, function, slips = answers.run, check.function, []
        if not verdict.suspects and function not in run.timeouts:
            loop = unsettled_loop(run, function, miss, self.sources)
            if not loop or loop.diverges:  # which it may do through a slip
                slips = self._slips.find(run, check, miss)
            if loop and not self._slips.has_mended(run, function):
                # Remarks on an unfinished answer would point at parts that may be right.
                return [errors.label_of(loop.line, self.sources) + loop.text]
        is_mended = bool(slips) and self._slips.has_mended(run, function)
        if not (slips or self.hidden) and _varies(run, function, miss):
            slips = [_VARIES]
        is_notable = not slips and _is_right_on_fixed_cases(run, check)
        found = remarks(answers, check, miss, examine=not is_mended)
        return [*slips, *[_RIGHT_ON_FIXED_ONLY] * is_notable, *found]

    def _another_error(self, run: Run, check: Check, shown: Miss) -> list[Text]:
        """A crash on another fixed case, which mending the values may not cure."""
        crashes = [
            Text("On another input: ", "在另一组输入上：") + self._what(run, check, miss)
            for miss in run.misses(check)
            if shown.fields and not miss.case.fresh and isinstance(miss.outcome, Raised | Died)
        ]
        return crashes[:1]

    def _what(self, run: Run, check: Check, miss: Miss) -> Text:
        outcome, raises, spec = miss.outcome, miss.case.raises, run.assignment.spec
        function, signature = spec.functions[check.function], spec.signature(check.function)
        if isinstance(outcome, Died):
            return errors.describe_death(outcome, self.timeout)
        if isinstance(outcome, Absent):
            name = outcome.name or check.function
            source = self.sources.get(run.file) or Source(run.file)
            wanted = name if function.driver else signature
            return errors.describe_absence(name, wanted, outcome, source, self.course.graded_names)
        should_raise = Text(
            f"It should raise {' or '.join(raises)} here.", f"这里应当抛出 {' 或 '.join(raises)}。"
        )
        if isinstance(outcome, Raised):
            parts = [errors.describe_error(outcome.error, self.sources, self.timeout)]
            if (
                "TypeError" in outcome.error.kinds
                and not outcome.error.frames
                and not function.driver
            ):
                parts.append(
                    Text(f"The signature wanted is {signature}.", f"要求的签名是 {signature}。")
                )
            return sentences(parts + [should_raise] * bool(raises))
        if changed := changed_arguments(function, outcome):
            return Text(
                f"It changed its argument {', '.join(changed)} in place. Work on a copy.",
                f"它就地修改了参数 {'、'.join(changed)}。请在副本上操作。",
            )
        if miss.objection:
            return miss.objection.text
        return display.first_difference(miss.fields) if miss.fields else should_raise


def _varies(run: Run, function: str, miss: Miss) -> bool:
    first, again = miss.outcome, run.second_answers.get((function, miss.index))
    if not (again and isinstance(first, Returned)) or miss.args is not miss.case.args:
        return False
    is_same = encode(again.value) == encode(first.value)  # which holds of what cannot be compared
    return not (is_same or matches(first.value, again.value, Rules()))


def _is_right_on_fixed_cases(run: Run, check: Check) -> bool:
    checks = run.checks_of(check.function)
    return all(miss.case.fresh for each in checks for miss in run.misses(each))
