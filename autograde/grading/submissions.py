"""Whose each chosen attempt is, by the roster, so that a student has one submission for each lesson."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from autograde.classroom import attempts, overrides, roster
from autograde.classroom.attempts import Attempt
from autograde.classroom.class_folder import Classroom
from autograde.classroom.overrides import Override
from autograde.classroom.roster import Directory, Person
from autograde.grading import choose
from autograde.grading.choose import Choice
from autograde.intake import systems

Key = tuple[str, str]  # A folder and a lesson.


@dataclass(frozen=True)
class Submission:
    choice: Choice
    overrides: tuple[Override, ...]
    people: tuple[Person, ...]  # Who gets its grade. Empty if the roster does not know them.
    named: bool = False  # Whether staff or a group's roster named these people, and not the download's id.
    owner_doubt: str = ""
    likely_owners: tuple[str, ...] = ()  # What to suggest, if there is such a doubt.


class Submissions:
    """`counted` has one for each student and lesson. `choices` also has those that lost to another folder's."""

    def __init__(self, classroom: Classroom, marked: Collection[Key] = ()) -> None:
        self.attempts = choose.by_lesson(attempts.load(classroom))
        self.overrides = overrides.load(classroom)
        self.choices = choose.choose_each(self.attempts, self.overrides)
        self.roster = roster.load(classroom)
        self.directory = Directory(self.roster)
        self._in_lesson: dict[str, list[Attempt]] = defaultdict(list)
        for choice in self.choices.values():
            self._in_lesson[choice.attempt.lesson].append(choice.attempt)
        self.counted = {key: self._owned(key, choice) for key, choice in self.choices.items()}
        self._one_for_each_person(marked)

    def _named_owners(self, attempt: Attempt) -> tuple[str, ...]:
        decided = [each for each in self.overrides.get((attempt.folder, attempt.lesson), ()) if each.kind == "owner"]
        return decided[-1].values if decided else attempt.members

    def owners(self, attempt: Attempt) -> tuple[Person, ...]:
        if named := self._named_owners(attempt):
            return tuple(self.directory.person(each) or Person([each], attempt.name) for each in named)
        position = systems.named(attempt.system).find(self.directory, attempt)
        return () if position is None else (self.roster[position],)

    def _owned(self, key: Key, choice: Choice) -> Submission:
        attempt, system = choice.attempt, systems.named(choice.attempt.system)
        people = self.owners(attempt)
        owned = Submission(choice, tuple(self.overrides.get(key, ())), people, bool(self._named_owners(attempt)))
        rosters = {frozenset(each.members) for each in choice.copies if each.members}
        if len(rosters) > 1 and not any(each.kind == "owner" for each in owned.overrides):
            everyone = self.owners(replace(attempt, members=tuple(sorted(frozenset.union(*rosters)))))
            differing = ", ".join(sorted(frozenset.union(*rosters) - frozenset.intersection(*rosters)))
            doubt = f"Two rosters disagree on whether {differing} belongs to the group {attempt.name}."
            likely = tuple(person.ids[0] for person in everyone)
            return replace(owned, people=everyone, owner_doubt=doubt, likely_owners=likely)
        if owned.named:
            return owned
        if system.is_a_group(self.directory, attempt):
            people = tuple(system.members(self.directory, attempt.student, attempt.name)) or people
            doubt = f"It has the name of the group {attempt.name}, but no roster of this assignment says who is in it."
        else:
            others = (each for each in self._in_lesson[attempt.lesson] if each.folder != attempt.folder)
            doubt = attempt.owner_doubt or system.owner_doubt(self.directory, attempt, others)
        return replace(owned, owner_doubt=doubt, likely_owners=tuple(person.ids[0] for person in people))

    def _between(self, keys: Sequence[Key], marked: Collection[Key]) -> tuple[Key, str]:
        """Which of one person's folders counts, and why that is in doubt."""
        decisions = [each for key in keys for each in self.overrides.get(key, ())]
        decided = choose.decision((each for key in keys for each in self.attempts[key]), decisions)
        if decided:
            return (decided.folder, decided.lesson), ""
        rivals = [self.choices[key].attempt for key in keys]
        if len({each.version for each in rivals}) == 1:
            return max(keys, key=lambda key: key in marked), ""
        latest = choose.choose([replace(each, assignment=()) for each in rivals])
        assert latest
        key = latest.attempt.folder, latest.attempt.lesson
        # Canvas puts one member's id on a group's work, and it need not be the same member's each time.
        if len({(each.system, each.members) for each in rivals}) == 1 and all(e.members and e.number for e in rivals):
            return key, latest.doubt
        return key, f"This student has different work under {' and '.join(each.student for each in rivals)}."

    def _one_for_each_person(self, marked: Collection[Key]) -> None:
        folders = defaultdict(list)
        for key, submission in self.counted.items():
            for person in submission.people:
                folders[person.ids[0], key[1]].append(key)
        for (student, _), keys in folders.items():
            if len(keys) == 1:
                continue
            winner, doubt = self._between(keys, marked)
            for key in keys:
                found = self.counted[key]
                if key == winner:
                    self.counted[key] = replace(found, choice=replace(found.choice, doubt=found.choice.doubt or doubt))
                elif people := tuple(person for person in found.people if person.ids[0] != student):
                    self.counted[key] = replace(found, people=people)
                else:
                    del self.counted[key]

    def alternatives(self, key: Key) -> list[Attempt]:
        """Each different piece of work that the owners of this folder have for this lesson, oldest first."""

        def ids(attempt: Attempt) -> set[str]:
            return {person.ids[0] for person in self.owners(attempt)}

        owners = ids(self.attempts[key][-1])
        found: dict[tuple[str, str], Attempt] = {}
        for other, theirs in self.attempts.items():
            if other == key or (other[1] == key[1] and owners & ids(theirs[-1])):
                for each in sorted(theirs, key=lambda each: (not each.counts, each.date)):
                    found.setdefault((each.folder, each.version), each)
        return sorted(found.values(), key=lambda each: (each.number, each.date, each.rank, each))
