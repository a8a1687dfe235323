"""What a learning-management system's module says about it. The defaults suit a plain folder and a plain table."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from autograde.classroom import tables
from autograde.classroom.attempts import Attempt
from autograde.classroom.roster import Directory, Person
from autograde.classroom.tables import Table
from autograde.intake.archives import Item


@dataclass(frozen=True)
class Owner:
    """What a download says of one upload. Most fields become those of an `Attempt`, and are explained there."""

    id: str
    system: str = "folder"
    name: str = ""
    number: int = 0
    marked_late: bool = False
    date: float = 0
    file: str = ""  # The student's own name for a file that the system renamed.
    certain: bool = True  # A name that a student could well have made up is not certain.
    doubt: str = ""
    problem: str = ""  # Why the upload cannot be work, as when it is only a link.
    submitted_at: str = ""
    other_id: str = ""
    label: str = ""
    workspace: str = ""
    secret: str = ""


class System:
    name = "folder"
    title = ""
    id_heading = ""
    plain_names = False  # Whether its files' names are so plain that others can look the same.
    ids_change = False  # Whether a student has a new id for each assignment.
    caps_grades = False  # Whether it refuses a grade above the maximum.
    says_if_late = False  # Whether its download marks every late file.
    feedback_upload = ""  # Where it takes a zip of feedback, if it does.
    # What a gradebook's cell may hold in place of a grade, which we must not overwrite.
    kept_cells = frozenset({"ex", "n a", "excused", "exempt"})

    def owners(self, items: list[Item], known: Collection[str]) -> dict[str, Owner]:
        """The owner of each top-level name in a download that this system gave. `known` are the roster's ids.

        An owner with no id means that the name can be read in two ways, and its `doubt` says how.
        """
        return {}

    def is_metadata(self, item: Item) -> bool:
        """Whether the system added this file itself."""
        return False

    def is_header(self, row: list[str], below: list[str]) -> bool:
        """Whether this is the header of its gradebook file, where no heading tells."""
        return False

    def wrote(self, table: Table) -> bool:
        return False

    def people(self, table: Table) -> list[Person | None] | None:
        """The person on each row of a table that it wrote, if the headings are not enough to tell."""
        return None

    def refusal(self, table: Table) -> str:
        """Why a table that it wrote cannot take grades."""
        return ""

    def grade_column(self, table: Table) -> int | None:
        """The column for grades, in a file that is for one assignment."""
        return None

    def assignment_title(self, heading: str) -> str:
        """A column's heading, less what the system adds to the assignment's title."""
        return heading

    def out_of(self, table: Table, column: int) -> str | None:
        """The text that says what a column is out of, or None if this kind of table never says."""
        return None

    def is_read_only(self, table: Table, column: int) -> bool:
        """Whether the system works this column out itself."""
        return False

    def modified_column(self, table: Table) -> int | None:
        """The column of times by which it refuses a grade that is older than its own."""
        return None

    def identifying_columns(self, table: Table) -> list[int] | None:
        """The columns that an upload needs beside the grades. None means those with ids and names."""
        return None

    def heading_rows(self, table: Table) -> list[int]:
        """The rows under the header that belong to it."""
        return []

    def feedback_files(self, attempt: Attempt, page: str, directory: Directory) -> dict[str, bytes]:
        """What a zip of feedback holds for one submission. Raises ValueError, with the reason, if nothing can go."""
        raise ValueError("it takes no feedback in bulk")

    def members(self, directory: Directory, student: str, name: str) -> list[Person]:
        """The people in the group that the download named in this way, if it is one."""
        return []

    def is_a_group(self, directory: Directory, attempt: Attempt) -> bool:
        """Whether the download's name for this work is that of a group."""
        return False

    def keeps(self, cell: str) -> bool:
        return tables.fold(cell) in self.kept_cells

    def find(self, directory: Directory, attempt: Attempt) -> int | None:
        """The position of the person whom this system's download named."""
        return directory.find(attempt.student)

    def owner_doubt(self, directory: Directory, attempt: Attempt, others: Iterable[Attempt]) -> str:
        """Why `find` cannot be trusted for this attempt. `others` are the other submissions of its lesson."""
        return ""


def letters(text: str) -> str:
    """Systems take spaces, apostrophes and the like out of a file's name."""
    return tables.fold(text).replace(" ", "")
