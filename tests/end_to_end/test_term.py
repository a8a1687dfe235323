"""Three weeks of a generated class on Moodle, by the commands in the instructor's manual."""

import time
import zipfile

import classes
import moodle
import support
from classes import as_csv, autograde, hand_in
from tokencourse.notebook import cells, ipynb

TERMS = """
one_bug_one_penalty = true
time_zone = "Europe/London"
[late]
percent_per_day = 10
[lessons.03]
due = 2027-01-15
[lessons.04]
due = 2027-01-22
extensions = { "Cy Das" = "3 days" }
[lessons.05]
due = 2027-01-29
points = { merge_with_dropout = 0, written = 4 }
question = "Why must encoding follow the order of the merges?"
rubric = "- 4 points: a later merge may need an earlier one's result."
"""
# Two of them have one name.
PEOPLE = [("Ada Byron", "ada"), ("Bo Chen", "bo"), ("Cy Das", "cy"), ("Li Wei", "li1"), ("Li Wei", "li2")]


class Week:
    """Moodle numbers the participants afresh for each assignment."""

    def __init__(self, home, number, day):
        self.home, self.room, self.day = home / f"week{number}", home / "class", day
        self.lesson = support.lesson(number)
        self.ids = {login: number * 100 + (at + number) % 5 for at, (_, login) in enumerate(PEOPLE)}
        self.grades = {}
        self.handed_in = {}
        autograde("init", self.room, "--lessons", number)
        autograde("bundle", self.room, number, "-o", self.home / "lessons.zip")
        with zipfile.ZipFile(self.home / "lessons.zip") as archive:
            self.bundled = {
                name.rpartition("/")[2]: archive.read(name) for name in archive.namelist() if ".ipynb" in name
            }

    def work(self, login, days_late=0, without=(), answer="As I see it."):
        notebook = ipynb.parse(self.bundled[f"{self.lesson.name}.ipynb"], "x.ipynb")
        solved = support.solved(self.lesson)
        for cell in notebook.cells:
            if cells.role(cell) == "answer" and cell.id not in without:
                cell.source = support.cell(solved, cell.id).source
        when = f"Friday, {self.day + days_late} January 2027, 9:30 PM"
        self.handed_in[login] = classes.writing(f"{answer} ({login})", notebook), when

    def grade(self):
        names = {login: name for name, login in PEOPLE}
        files = {
            f"{moodle.folder(names[who], self.ids[who])}/x.ipynb": work for who, (work, _) in self.handed_in.items()
        }
        times = {who: when for who, (_, when) in self.handed_in.items()}
        people = [(self.ids[who], name, f"{who}@example.edu", "", times.get(who)) for who, name in names.items()]
        self.sheet = moodle.worksheet(self.home / "worksheet.csv", people)
        hand_in(self.home, {"download.zip": classes.zipped(files)})
        return autograde("grade", self.room, self.home / "download.zip", "--roster", self.sheet)

    def table(self):
        autograde("answers", self.room, self.lesson.name, "-o", self.home / "answers.csv")
        return classes.table(self.home / "answers.csv")

    def mark(self, rows, scores, fails=False):
        """Two markers take half of the rows each, and save them in their own ways."""
        for row in rows:
            login = row["answer"].rpartition("(")[2][:-1]
            row.update(score=scores.get(login, row["score"]), comment=f"Read, {login}.")
        halves = [[list(rows[0]), *(list(row.values()) for row in rows[start::2])] for start in (0, 1)]
        saved = {
            "one.csv": as_csv(halves[0]).encode(),
            "two.csv": as_csv(halves[1], delimiter=";").encode("cp1252", "replace"),
        }
        hand_in(self.home, saved)
        return autograde("answers", self.room, "--read", *(self.home / name for name in saved), fails=fails)

    def upload(self):
        """What each student then sees in Moodle: a grade out of 100, and a page."""
        autograde("export", self.room, self.sheet, "--lessons", self.lesson.name)
        moodle.upload_grades(self.home / "worksheet-filled.csv", self.grades, time.time())
        autograde("feedback", self.room, self.lesson.name, "-o", self.home / "feedback.zip")
        pages = moodle.upload_feedback(self.home / "feedback.zip", self.ids.values())
        assert all(f"Read, {who}." in pages[self.ids[who]] for who in self.handed_in) and len(pages) == len(
            self.handed_in
        )
        grades = {who: self.grades[str(number)][0] for who, number in self.ids.items() if str(number) in self.grades}
        return grades, {who: pages[self.ids[who]] for who in self.handed_in}


def test_three_weeks(tmp_path):
    autograde("init", tmp_path / "class", "--lessons", "3")
    (tmp_path / "class" / "settings.toml").write_text(TERMS, encoding="utf-8")
    everyone = [login for _, login in PEOPLE]

    # Bo is two days late, and one Li Wei hands in nothing.
    first = Week(tmp_path, 3, day=15)
    for login in ("ada", "cy", "li1"):
        first.work(login)
    first.work("bo", days_late=2)
    assert "autograde override" not in first.grade()
    first.mark(first.table(), dict.fromkeys(everyone, "3"))
    grades, pages = first.upload()
    assert grades == {"ada": 100, "bo": 80, "cy": 100, "li1": 100} and "Late penalty" in pages["bo"]

    # Cy has an extension, a helper is missing, and Ada hands in again while her answer is being marked.
    second = Week(tmp_path, 4, day=22)
    assert sorted(second.bundled) == ["03_subwords.ipynb", "04_bpe_training.ipynb"]
    second.work("ada", without=["fool_shortcut"])
    second.work("cy", days_late=2)
    second.work("li1", without=["best_pair"])
    second.work("li2")
    second.grade()
    being_marked = second.table()
    second.work("ada", days_late=1, answer="On second thoughts.")
    second.grade()
    assert "replaced one that was on time" in (tmp_path / "class" / "grades.csv").read_text(encoding="utf-8")
    assert "the answer has changed" in second.mark(being_marked, dict.fromkeys(everyone, "1,5"), fails=True)
    second.mark(second.table(), {"ada": "3"})
    grades, pages = second.upload()
    assert grades == {"ada": 90, "cy": 90, "li1": 83.33, "li2": 90}
    assert "extended to 2027-01-25" in pages["cy"] and "It then passed" in pages["li1"]
    second.mark(second.table(), {"li2": "3"})
    assert second.upload()[0]["li2"] == 100

    # An exercise is dropped, and the question is the instructor's own.
    third = Week(tmp_path, 5, day=29)
    assert b"Why must encoding follow" in third.bundled["05_bpe_encoding.ipynb"]
    for login in everyone:
        third.work(login, without=["merge_with_dropout"])
    assert "autograde override" not in third.grade()
    rows = third.table()
    assert all("a later merge may need" in row["rubric"] for row in rows)
    third.mark(rows, dict.fromkeys(everyone, "4"))
    assert third.upload()[0] == dict.fromkeys(everyone, 100)

    rows = classes.table(tmp_path / "class" / "grades.csv")
    statuses = {login: [row["status"] for row in rows if row["student"] == str(first.ids[login])] for login in everyone}
    assert not any(row["held"] for row in rows)
    assert len(rows) == 15 and statuses == dict.fromkeys(everyone, ["graded"] * 3) | {
        "bo": ["graded", "missing", "graded"],
        "li2": ["missing", "graded", "graded"],
    }
