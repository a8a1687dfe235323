"""What each learning-management system gives an instructor, for the simulated term. All the data is generated."""

import io
import zipfile
from dataclasses import dataclass
from datetime import datetime

import classes
import moodle


@dataclass(frozen=True)
class Student:
    number: int
    name: str
    group: str

    @property
    def login(self):
        return f"s{self.number}"


@dataclass(frozen=True)
class Upload:
    serial: int
    sender: Student
    group: str  # Empty unless the assignment is group work.
    when: datetime
    is_late: bool
    file: str
    content: bytes
    works: tuple  # What is in it, by lesson.


def zipped(dated_files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, when, content in dated_files:
            archive.writestr(zipfile.ZipInfo(name, when.timetuple()[:6]), content)
    return out.getvalue()


class Folder:
    """A plain folder, whose grades go into a plain table."""

    has_groups = has_times = keeps_every_attempt = False

    def path(self, upload, week):
        return f"{upload.sender.login}/{upload.file}"

    def files(self, upload, week):
        return [(self.path(upload, week), upload.when, upload.content)]

    def gradebook(self, students, week, latest):
        return [["id", "name", "Work"], *([each.login, each.name, ""] for each in students)]

    def roster(self, students, week, latest):
        return self.gradebook(students, week, latest)

    def cell(self, row, week):
        """The student's number, and their grade."""
        return int(row["id"][1:]), row["Work"]


class Canvas(Folder):
    has_groups = True

    def path(self, upload, week):
        name = (upload.group or upload.sender.name).replace(" ", "").lower()
        return f"{name}_{'LATE_' * upload.is_late}{upload.sender.number}_{5000 + upload.serial}_{upload.file}"

    def gradebook(self, students, week, latest):
        head = [
            ["Student", "ID", "SIS Login ID", "Section", "Quiz (5)", "Work (7)"],
            ["Points Possible", "", "", "", 9, 100],
        ]
        return [*head, *([each.name, each.number, each.login, "A", 4, ""] for each in students)]

    def roster(self, students, week, latest):
        return [["name", "canvas_user_id", "group_name"], *([each.name, each.number, each.group] for each in students)]

    def cell(self, row, week):
        assert "Quiz (5)" not in row
        return (int(row["ID"]), row["Work (7)"]) if row["ID"] else None


class Moodle(Folder):
    """Its ids are new for each assignment, and a group's may equal a participant's."""

    has_groups = has_times = True

    def path(self, upload, week):
        number = 1000 * week + (101 + len(upload.group) if upload.group else upload.sender.number)
        return f"{moodle.folder(upload.group or upload.sender.name, number)}/{upload.file}"

    def gradebook(self, students, week, latest):
        rows = [moodle.HEADER]
        for each in students:
            upload = latest.get(each)
            when = f"{upload.when:%A, %d %B %Y, %I:%M %p}" if upload else "-"
            person = [f"Participant {1000 * week + each.number}", each.name, f"{each.login}@example.edu"]
            rows.append([*person, "Submitted", upload.group if upload else "", "", "100.00", "Yes", when, "-", ""])
        return rows

    def cell(self, row, week):
        assert "Feedback comments" not in row
        return int(row["Identifier"].split()[1]) - 1000 * week, row["Grade"]


class Blackboard(Folder):
    has_times = keeps_every_attempt = True
    COLUMN = "Work [Total Pts: 100 Score] |7"

    def files(self, upload, week):
        head = f"Week {week}_{upload.sender.login}_attempt_{upload.when:%Y-%m-%d-%H-%M-%S}"
        receipt = f"Name: {upload.sender.name} ({upload.sender.login})".encode()
        return [(f"{head}_{upload.file}", upload.when, upload.content), (f"{head}.txt", upload.when, receipt)]

    def gradebook(self, students, week, latest):
        rows = ([*reversed(each.name.split()), each.login, ""] for each in students)
        return [["Last Name", "First Name", "Username", self.COLUMN], *rows]

    def cell(self, row, week):
        return int(row["Username"][1:]), row[self.COLUMN]


class Brightspace(Folder):
    """Without `with_ids`, the download names students by their names alone."""

    has_times = keeps_every_attempt = True
    COLUMN = "Work Points Grade <Numeric MaxPoints:100>"

    def __init__(self, with_ids):
        self.with_ids = with_ids

    def path(self, upload, week):
        who = f"N{upload.sender.number} - " * self.with_ids + upload.sender.name
        return f"{77000 + upload.sender.number}-{week} - {who} - {upload.when:%b %d, %Y %I%M %p}/{upload.file}"

    def gradebook(self, students, week, latest):
        rows = ([f"#N{each.number}", *reversed(each.name.split()), "", "#"] for each in students)
        return [["OrgDefinedId", "Last Name", "First Name", self.COLUMN, "End-of-Line Indicator"], *rows]

    def cell(self, row, week):
        return int(row["OrgDefinedId"][2:]), row[self.COLUMN]


def save_table(path, rows):
    path.write_text(classes.as_csv(rows), encoding="utf-8")
    return path
