"""Takes a download into the record: its hand-ins, whose they are, and what it is for."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from grader.course.model import Course
from grader.gradebook.facts import Dated, Download, HandIn, Student, Timing
from grader.gradebook.purpose import purpose_of
from grader.gradebook.record import Record
from grader.gradebook.state import State
from grader.ledger.binding import Layouts, bind
from grader.ledger.enrolment import enrol, timings
from grader.ledger.ledger import Ledger
from grader.ledger.linking import directory_of, regrouped, relinked, welcomed
from grader.ledger.owners import Owner
from grader.ledger.reports import reports_in
from grader.ledger.workers import Context, Workers
from grader.lms import downloads
from grader.lms.hand_in import HandIn as Source
from grader.lms.rosters import Roster
from grader.submission.code import SubmittedCode
from grader.submission.label import LABEL_FILE, decode_label
from grader.text import printable

_SAMPLE = 7  # of hand-ins, which are read again to look for a slip in --only


class Arrival(Struct, frozen=True):
    """A hand-in whose files are stored, and which is not yet on record."""

    hand_in: HandIn
    begun: list[str]  # of the assignments that were asked about
    is_loose: bool  # it is work only if it has a student's name


class Intake(Struct, frozen=True):
    hand_ins: list[int]
    new: list[int]
    sets: list[str]
    about: list[str]  # what it is known to be for
    strays: list[str]  # the names of files that are nobody's work
    is_dated: bool  # whether any hand-in has the time that --at gave
    layouts: Layouts
    # Two signs of a slip in --only:
    absent: list[str]  # what it names, where no hand-in has code for any of that
    unset_work: list[str]  # what is not set, and most of the new hand-ins have begun


class _Reading(Struct, frozen=True):
    place: int
    source: Source
    ask_about: list[str]


def read_download(
    ledger: Ledger, workers: Workers, download: downloads.Download, is_named: bool
) -> list[Arrival]:
    """Stores the files. This is the slow part, and adds no fact."""
    known = ledger.record.set_assignments
    unset = [id for id in workers.context.course.assignments if not is_named and id not in known]
    sources = [*download.hand_ins, *download.loose]
    tasks = [_Reading(place, source, unset) for place, source in enumerate(sources)]
    done = sorted(workers.map(_read, tasks, chunk=8), key=lambda pair: pair[0].place)
    return [Arrival(*read, task.place >= len(download.hand_ins)) for task, read in done]


def take_in(
    ledger: Ledger,
    workers: Workers,
    name: str,
    arrivals: Sequence[Arrival],
    only: Sequence[str] = (),
    roster: Roster | None = None,
    at: str = "",
) -> Intake:
    """Call it within a transaction."""
    record, course = ledger.record, workers.context.course
    owners: dict[int, Owner] = {}
    if roster and (enrolled := ledger.add(enrol(record, roster))):
        owners = relinked(ledger, course) if any(type(it) is Student for it in enrolled) else {}

    first = len(record.hand_ins) + 1
    begun, strays = _record_hand_ins(ledger, course, arrivals, owners)
    new = [number for number in begun if number >= first]

    state = State(record)
    if roster and any(person.group for person in roster.people):
        owners |= regrouped(state, course, [*begun])
    download = _download(state, course, name, only, begun, owners)
    known = ((number, record.downloads.get(number)) for number in begun)
    redo = {n: ids for n, before in known if before and (ids := _gained(before, download))}
    if new or redo or download.sets:
        ledger.add([download])
    if roster:
        ledger.add([*timings(state, roster, download.hand_ins)])
    is_dated = bool(at) and _date(ledger, state, download, at)
    layouts = bind(ledger, state, owners, redo, workers)
    if download.sets and (ahead := _done_ahead(state := State(record), download.sets)):
        layouts |= bind(ledger, state, {}, ahead, workers)
    return Intake(
        hand_ins=download.hand_ins,
        new=new,
        sets=download.sets,
        about=download.about,
        strays=strays,
        is_dated=is_dated,
        layouts=layouts,
        absent=_absent(record, course, download) if only and begun else [],
        unset_work=_unset_work(ledger, course, new) if only and not download.sets else [],
    )


def _read(context: Context, task: _Reading) -> tuple[HandIn, list[str]]:
    source, course = task.source, context.course
    files, problems = source.read()
    names = sorted((name for name in files if name.rpartition("/")[2] == LABEL_FILE), key=len)
    labels = [decode_label(files.pop(name)) for name in names]
    label = labels[0] if labels else None
    begun = []
    if task.ask_about:
        code = SubmittedCode(files, course)
        begun = [id for id in task.ask_about if code.candidates(id)]
        if prose := [id for id in task.ask_about if not course.assignments[id].names]:
            reports = reports_in(files, course, (), code.refers_to)
            begun += [id for id in prose if id in reports]
    arrived = HandIn(
        number=0,
        name=printable(source.name),
        tree=context.files.add_all(files),
        problems=problems,
        label=printable(source.label),
        lms=source.lms or "",
        lms_id=source.lms_id,
        is_group=source.group,
        is_anonymous=source.anonymous,
        packed_id=printable(label.id.strip())[:100] if label else "",
        packed_name=printable(label.name.strip())[:100] if label else "",
        stamp=source.stamp,
        time=source.time.isoformat() if source.time else "",
        late=source.late,
    )
    return arrived, begun


def _record_hand_ins(
    ledger: Ledger, course: Course, arrivals: Sequence[Arrival], owners: dict[int, Owner]
) -> tuple[dict[int, list[str]], list[str]]:
    """Gives what each has begun, by number, and the strays. Adds the new ones' `owners`."""
    record, directory = ledger.record, directory_of(State(ledger.record), course)
    numbers = {_identity(it): number for number, it in record.hand_ins.items()}
    places = defaultdict(set)  # which tell two hand-ins of one name apart
    for it in (arrival.hand_in for arrival in arrivals):
        if it.lms or _identity(it) not in numbers:
            places[it.label].add(it.lms_id or it.name.rpartition("/")[0])
    begun, strays = {}, []
    for arrival in arrivals:
        arrived = arrival.hand_in
        if not (number := numbers.get(_identity(arrived))):
            owner = directory.owner_of(arrived, len(places[arrived.label]) > 1)
            if arrival.is_loose and (owner.newcomer or not (owner.students or owner.suspects)):
                strays.append(arrived.name)
                continue
            number = numbers[_identity(arrived)] = len(record.hand_ins) + 1
            ledger.add([replace(arrived, number=number)])
            owners[number] = welcomed(ledger, directory, owner)
        elif record.hand_ins[number].late and not arrived.late and number not in record.timings:
            ledger.add([Timing(number)])  # the deadline has been moved in the LMS
        begun[number] = arrival.begun
    return begun, strays


def _date(ledger: Ledger, state: State, download: Download, at: str) -> bool:
    """In one growing folder, --at is only about what came with this state of it."""
    record, numbers = ledger.record, download.hand_ins
    came_now = [
        number
        for number in numbers
        if record.downloads[number][0].hand_ins == numbers
        if not state.purpose(number).covered.isdisjoint(download.assignments)
    ]
    times = {number: state.time_of(record.hand_ins[number]) for number in came_now}
    if undated := [number for number in came_now if not times[number]]:
        ledger.add([Dated(undated, at)])
    return bool(undated) or at in times.values()


def _identity(it: HandIn) -> tuple[object, ...]:
    """A hand-in is known by what it says of itself and holds, and never by where it lay."""
    return it.label, it.lms_id, it.packed_id, it.stamp, it.tree, *it.problems


def _download(
    state: State,
    course: Course,
    name: str,
    only: Sequence[str],
    begun: dict[int, list[str]],
    owners: dict[int, Owner],
) -> Download:
    record = state.record
    earlier = [id for id in course.assignments if id in record.set_assignments]
    if only:
        sets = [id for id in only if id not in earlier]
        origins = [known[0] if (known := record.downloads.get(n)) else None for n in begun]
        is_grown = any(it is not origins[0] for it in origins)
        return Download(name, [*begun], [*only], True, sets, earlier, [*only], is_grown)
    work: dict[object, set[str]] = defaultdict(set)
    for (student, id), made in state.attempts.items():
        if student in state.students and any(not attempt.aside for _, attempt in made):
            work[student].add(id)
    for number, ids in begun.items():
        students = (owners.get(number) or record.bindings[number]).students
        for student in map(state.canonical, students) if ids else ():
            work[student].update(ids)
    counts = Counter(id for ids in work.values() for id in ids)
    sets = [
        id for id in course.assignments if id not in earlier and 0 < len(work) <= 2 * counts[id]
    ]
    covered = [id for id in course.assignments if not (sets and id in earlier)]
    return Download(name, [*begun], covered, False, sets, earlier, sets)


def _gained(before: list[Download], download: Download) -> set[str]:
    """The assignments that a hand-in on record is now for as well, or is now named for."""
    if not before[0].assignments:  # its --only was retracted, and its reports may move
        return {*download.earlier, *download.assignments}
    old, new = purpose_of(before), purpose_of([*before, download])
    return (new.covered - old.covered) | (new.named - old.named)


def _done_ahead(state: State, newly_set: list[str]) -> dict[int, set[str]]:
    """The hand-ins of those with no attempt at a newly set assignment, which may hold it."""
    return {
        hand_in.number: ids
        for student, hand_ins in state.hand_ins.items()
        if (lacking := {id for id in newly_set if not state.attempts.get((student, id))})
        for hand_in in hand_ins
        if (ids := lacking - state.purpose(hand_in.number).covered)
    }


def _absent(record: Record, course: Course, download: Download) -> list[str]:
    bindings = [record.bindings[number] for number in download.hand_ins]
    held = {id for it in bindings for id in it.about}
    held |= {made.assignment for it in bindings for made in it.attempts if made.code}
    named = download.assignments if held.isdisjoint(download.assignments) else []
    return [id for id in named if course.assignments[id].names]


def _unset_work(ledger: Ledger, course: Course, hand_ins: list[int]) -> list[str]:
    """It takes most of a sample, since one student may simply be ahead."""
    trees = [ledger.record.hand_ins[number].tree for number in hand_ins[:_SAMPLE]]
    codes = [SubmittedCode(ledger.read_tree(tree), course) for tree in trees]
    unset = (id for id in course.assignments if id not in ledger.record.set_assignments)
    most = max(1, len(codes) // 2)
    return [id for id in unset if sum(bool(code.candidates(id)) for code in codes) > most]
