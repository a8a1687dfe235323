"""Who was late, and what it costs. The dates go into nbgrader's gradebook, and the penalty is its plugin's."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from autograde.classroom import dates, deadlines, tables
from autograde.classroom.class_folder import Classroom
from autograde.classroom.deadlines import Timing
from autograde.classroom.instructor_settings import Settings
from autograde.classroom.roster import Directory, Person
from autograde.classroom.submission_records import Record
from autograde.intake import systems
from tokencourse import files

FORMAT = 1
NO_TIME = (
    "Give the time under handed_in in settings.toml or, for Moodle, grade with an up-to-date worksheet as --roster."
)


@dataclass
class Lateness:
    """`notes` are for the student too. `named_as` are the names in the settings that mean this student."""

    handed_in: str = ""
    penalty: float = 0
    notes: list[str] = field(default_factory=list)
    concerns: list[str] = field(default_factory=list)
    is_untimed: bool = False
    named_as: list[str] = field(default_factory=list)


class Clerk:
    """Dates that were set with nbgrader's own tools stand, unless the settings give others.

    deadlines.json lists those that came from the settings, so that one which is taken out of them is cleared.
    """

    def __init__(self, classroom: Classroom, settings: Settings, directory: Directory) -> None:
        self.classroom = classroom
        self.settings = settings
        self.directory = directory
        self.path = classroom.root / "deadlines.json"
        self.ours_before: set[str] = set()
        with suppress(OSError, ValueError, KeyError, TypeError):
            self.ours_before = set(json.loads(self.path.read_bytes())["from_settings"])
        self.ours: set[str] = set()
        with classroom.database() as gradebook:
            self.stored_due = deadlines.due_dates(gradebook)
            self.stored = deadlines.timings(gradebook)
        self.due = {name: self._either(name, settings.of(name).due, due) for name, due in self.stored_due.items()}
        self.changed: dict[tuple[str, str], Timing] = {}

    def _either(self, what: str, from_settings: Any, stored: Any) -> Any:
        if from_settings is not None:
            self.ours.add(what)
            return from_settings
        return None if what in self.ours_before else stored

    @cached_property
    def _plugin(self) -> Any:
        from autograde.classroom import nbgrader_link  # It loads nbgrader, which only late work is worth.

        return nbgrader_link.late_plugin(self.classroom)

    def _names_for(self, record: Record, positions: Sequence[int], names: Mapping[str, datetime]) -> list[str]:
        alone = Directory([Person([record.student], "" if positions else record.name)])
        found = []
        for name in names:
            on_roster = self.directory.find(name, name)
            if on_roster in positions or (on_roster is None and alone.find(name, name) == 0):
                found.append(name)
        return found

    def _moment(self, stamp: str) -> datetime | None:
        with suppress(ValueError, OverflowError):  # It has none, or no time zone.
            return dates.moment(datetime.fromisoformat(stamp), self.settings.time_zone)
        return None

    def _timing(self, record: Record, positions: Sequence[int], lateness: Lateness) -> Timing:
        key = (record.folder, record.lesson)
        stored = self.stored.get(key, Timing())
        terms = self.settings.of(record.lesson)
        extended = self._names_for(record, positions, terms.extensions)
        timed = self._names_for(record, positions, terms.handed_in)
        lateness.named_as = extended + timed
        extension = max((terms.extensions[name] - terms.due for name in extended if terms.due), default=None)
        handed_in = min((terms.handed_in[name] for name in timed), default=self._moment(record.stamp))
        return Timing(
            self._either("/".join([*key, "time"]), handed_in, stored.handed_in),
            self._either("/".join([*key, "extension"]), extension, stored.extension) or None,
        )

    def _without_a_time(self, record: Record, lateness: Lateness) -> None:
        if record.late:
            lateness.concerns.append(f"It is marked late, but with no time, so it has no penalty. {NO_TIME}")
        elif record.stamp:
            lateness.concerns.append("Its time has no zone, so it has no late penalty. Set time_zone in settings.toml.")
        else:
            lateness.is_untimed = not systems.of_form(record.form).says_if_late

    def _penalty(self, record: Record, points: float, late_by: timedelta) -> float | None:
        penalty = self._plugin.late_submission_penalty(record.folder, points, late_by.total_seconds())
        return None if penalty is None else min(max(penalty, 0), max(points, 0))

    def settle(self, record: Record, positions: Sequence[int], points: float) -> Lateness:
        """`positions` are its owners' on the roster, and `points` its score so far."""
        lateness = Lateness()
        timing = self._timing(record, positions, lateness)
        zone, due = self.settings.time_zone, self.due.get(record.lesson)
        deadline = due + (timing.extension or timedelta()) if due else None
        if deadline and timing.extension:
            lateness.notes.append(f"The deadline was extended to {dates.shown(deadline, zone)}.")
        if timing.handed_in:
            lateness.handed_in = dates.shown(timing.handed_in, zone)
        elif deadline and self.settings.late:
            self._without_a_time(record, lateness)
        if deadline and timing.handed_in and timing.handed_in > deadline:
            timing = replace(timing, penalty=self._penalty(record, points, timing.handed_in - deadline))
            lateness.penalty = timing.penalty or 0
            cost = f"The penalty is {tables.number(timing.penalty)}." if timing.penalty else "There is no penalty."
            late_by = dates.in_words(timing.handed_in - deadline)
            lateness.notes.append(f"Handed in {late_by} after {dates.shown(deadline, zone)}. {cost}")
            first = self._moment(record.first_stamp)
            if timing.penalty and first and first <= deadline and record.first_stamp != record.stamp:
                lateness.concerns.append(
                    "This late attempt replaced one that was on time. An extension waives its penalty."
                )
        if timing != self.stored.get((record.folder, record.lesson), timing):
            self.changed[record.folder, record.lesson] = timing
        return lateness

    def _note(self, ours: set[str]) -> None:
        if ours != self.ours_before:
            files.write(self.path, json.dumps({"format": FORMAT, "from_settings": sorted(ours)}, indent=1))
            self.ours_before = ours

    def save(self) -> None:
        self._note(self.ours | self.ours_before)  # If the rest is cut short, nothing of ours passes for nbgrader's.
        with self.classroom.database() as gradebook, gradebook:
            for lesson, due in self.due.items():
                if due != self.stored_due[lesson]:
                    deadlines.set_due(gradebook, lesson, due)
            for (student, lesson), timing in self.changed.items():
                deadlines.set_timing(gradebook, student, lesson, timing)
        self._note(self.ours)
