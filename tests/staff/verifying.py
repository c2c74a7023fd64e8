"""Runs `verify` in this process."""

from grader.staff.verify.course import verify


def verified(course, launcher, timeout=5, mutate=False):
    return verify(course, course.select(), launcher, 0, timeout, mutate)


def flaws_of(course, launcher, **options):
    flaws = verified(course, launcher, **options).flaws
    return "\n".join(f"{flaw.file.name}:{flaw.line}: {flaw.text.en}" for flaw in flaws)
