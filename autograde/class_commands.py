"""What the commands on a class do. Each imports what it needs when it runs, so that the others start quickly."""

import argparse
import gc
from pathlib import Path
from typing import TYPE_CHECKING

from tokencourse import commands, files, workspace
from tokencourse.errors import CourseError
from tokencourse.execution.supervisor import Limits

if TYPE_CHECKING:
    from autograde.classroom.class_folder import Classroom


def _open(folder: Path) -> "Classroom":
    from autograde.classroom import upgrade

    return upgrade.open_class(folder)


def init(args: argparse.Namespace) -> None:
    from autograde.authoring import lessons
    from autograde.classroom import creation

    wanted = args.lessons
    if args.refresh and not wanted:
        wanted = _open(args.folder).lessons
    outcomes = creation.init(args.folder, lessons.find(wanted), args.seed, args.refresh)
    for lesson, outcome in outcomes.items():
        print(f"{lesson}: {outcome}")
    if args.lessons and not set(outcomes.values()) <= set(creation.SUCCESSES):
        raise CourseError("Some of the lessons that you named could not be added.")
    if args.refresh:
        print(f"Run `autograde grade {args.folder}` to grade what has been handed in with these tests.")
    print(f"The class is in {args.folder}. Keep it from students: it holds the answers and the hidden cases.")


def _print_list(heading: str, lines: list[str]) -> None:
    """The lines may hold a student's text."""
    if lines:
        print(heading)
    for line in lines:
        print(f"  {commands.printable(line)}")


def _print_concerns(concerns: list[str]) -> None:
    _print_list(f"Needs a person: {len(concerns)}.", concerns)


def grade(args: argparse.Namespace) -> None:
    gc.set_threshold(50_000)  # Importing and reading notebooks make many objects and little garbage.
    from autograde.grading import grader
    from autograde.intake import roster_files
    from autograde.reports import grades_and_feedback

    classroom = _open(args.folder)
    limits = Limits(args.timeout, args.memory, args.max_output)
    assignment = max(workspace.choose_lessons([args.assignment], classroom.lessons)) if args.assignment else ""
    with classroom.locked():
        people = roster_files.remember(classroom, args.roster, args.encoding) if args.roster else []
        options = grader.Options(
            limits, args.jobs, args.scheduler, args.isolation, args.force, tuple(people), assignment
        )
        summary = grader.grade(classroom, args.path, options)
        published = grades_and_feedback.bring_up_to_date(classroom)
        if args.path or summary.unplaced:
            files.write(classroom.root / "unplaced.txt", "".join(f"{line}\n" for line in summary.unplaced))
    if summary.not_isolated_because and args.scheduler:
        print(grader.isolation_warning(f"on at least one worker, {summary.not_isolated_because}"))
    _print_list("Files that could not be placed (also in unplaced.txt):", summary.unplaced)
    if summary.taken_for:
        print(
            f"This download was taken for the assignment of {summary.taken_for}, so earlier lessons in it do not "
            "replace what was handed in for them. If that is wrong, grade it again with --assignment."
        )
    print(f"Ran {summary.graded}, and skipped {summary.skipped} unchanged.")
    statuses = ", ".join(f"{count} {status}" for status, count in published.statuses.most_common())
    print(f"The class now has: {statuses or 'nothing'}.")
    if published.unmarked:
        print(f"{published.unmarked} written answers wait for marks: `autograde mark` or `autograde answers`.")
    _print_concerns(published.concerns)
    print(*published.messages, f"Grades:   {args.folder / 'grades.csv'}", sep="\n")
    print(f"Feedback: {args.folder / 'feedback'}")


def mark(args: argparse.Namespace) -> None:
    from autograde.reports import grades_and_feedback
    from tokencourse.workspace import lab

    classroom = _open(args.folder)
    with grades_and_feedback.following_marks(classroom):
        lab.serve(classroom.root, ["--LabApp.default_url=/formgrader"], not args.no_browser, args.port)
    print("grades.csv and the feedback now hold your marks and comments.")


def export(args: argparse.Namespace) -> None:
    from autograde.reports import export

    options = (args.output, args.lessons, args.column, args.auto_only, not args.no_scale, args.encoding)
    done = export.export(_open(args.folder), args.gradebook, *options)
    for message in done.messages:
        print(commands.printable(message))
    _print_concerns(done.concerns)
    print(f"Filled in {done.filled} grades. Upload {done.path}")


def report(args: argparse.Namespace) -> None:
    from autograde.reports import class_report

    print(f"Report:   {class_report.write(_open(args.folder), args.output)}")


def bundle(args: argparse.Namespace) -> None:
    from autograde.authoring import lessons
    from autograde.packaging import bundle

    first, *rest = args.lessons or [""]
    if first and (Path(first) / "class.json").is_file():
        classroom = _open(Path(first))
        with classroom.locked():
            names = bundle.from_class(args.output, classroom, rest)
    else:
        chosen = lessons.find(args.lessons)
        bundle.write(args.output, chosen)
        names = [lesson.name for lesson in chosen]
    print(f"{args.output} holds {', '.join(names)}, and no solutions.")


def _one_lesson(word: str, known: list[str], made: str) -> str:
    """The lesson that `word` names. What is being `made` cannot hold a range of them."""
    lesson, *others = workspace.choose_lessons([word], known)
    if others:
        raise CourseError(f"{made} is for one lesson. Name just one.")
    return lesson


def gradescope(args: argparse.Namespace) -> None:
    from autograde.classroom import terms
    from autograde.packaging import gradescope

    classroom = _open(args.folder)
    lesson = _one_lesson(args.lesson, classroom.lessons, "A Gradescope autograder")
    output = args.output or classroom.root / f"gradescope-{lesson}.zip"
    with classroom.locked():
        terms.apply(classroom)
        gradescope.write(output, classroom, lesson)
    print(f"Upload {output} as the autograder. Keep it from students: it holds the hidden cases.")


def settings(args: argparse.Namespace) -> None:
    from autograde.classroom import instructor_settings, terms
    from autograde.reports import grades_and_feedback, settings_summary

    classroom = _open(args.folder)
    with classroom.locked():
        instructor_settings.write_if_missing(classroom)
        changed = terms.apply(classroom)
        published = grades_and_feedback.bring_up_to_date(classroom)
    print(f"{args.folder / instructor_settings.FILE} is in force.", *settings_summary.lines(classroom), sep="\n")
    if changed:
        print(f"{', '.join(changed)} changed. If students have it already, give it to them again.")
    if published.stale:
        print(f"Run `autograde grade {args.folder}` to grade what has been handed in on these terms.")
    else:
        _print_concerns(published.concerns)
    for message in published.messages:
        print(message)


def _read_answers(args: argparse.Namespace) -> None:
    from autograde.marking import filled_tables
    from autograde.reports import grades_and_feedback

    if args.lessons or args.output:
        raise CourseError("--read takes only the markers' files: each row says which lesson it is of.")
    classroom = _open(args.folder)
    with classroom.locked():
        done = filled_tables.read(classroom, args.read, args.encoding, args.replace)
        published = grades_and_feedback.bring_up_to_date(classroom)
    for message in [*done.remarks, *published.messages]:
        print(message)
    print(f"Stored the marks of {done.stored} answers. {published.unmarked} still wait for one.")
    _print_list("Left as they were:", done.problems)
    if done.problems:
        raise CourseError(f"{len(done.problems)} could not be stored. The rest are in the gradebook.")


def answers(args: argparse.Namespace) -> None:
    from autograde.marking import answer_table

    if args.read:
        return _read_answers(args)
    classroom = _open(args.folder)
    lessons = workspace.choose_lessons(args.lessons, classroom.lessons)
    numbers = "".join(f"-{lesson[:2]}" for lesson in lessons) if args.lessons else ""
    path = args.output or classroom.root / f"answers{numbers}.csv"
    if path.suffix.lower() not in (".csv", ".xlsx") or path.resolve() == classroom.root / "grades.csv":
        raise CourseError(f"{path} must end in .csv or .xlsx, and must not be the class's grades.csv.")
    if path.exists():  # Someone may have been marking in it.
        print(f"The {path.name} that was there is kept in {workspace.back_up(classroom.root, [path])}.")
    made = answer_table.write(classroom, lessons, path)
    print(f"{path} has {made.rows} answers: {made.blank} blank, and {made.flagged} with a flag.")
    print(f"Fill in score and comment, save the file, then run `autograde answers {args.folder} --read FILE...`.")


def feedback(args: argparse.Namespace) -> None:
    from autograde.reports import feedback_zip

    classroom = _open(args.folder)
    lesson = _one_lesson(args.lesson, classroom.lessons, "A zip of feedback")
    with classroom.locked():
        done = feedback_zip.write(classroom, lesson, args.output)
    for message in done.messages:
        print(commands.printable(message))
    print(f"{done.path} has the feedback on {done.count} submissions, for {done.system.title}.")
    print(done.system.feedback_upload)


def code(args: argparse.Namespace) -> None:
    from autograde.marking import code_files

    classroom = _open(args.folder)
    folder = args.output or classroom.root / "code"
    count = code_files.write(classroom, workspace.choose_lessons(args.lessons, classroom.lessons), folder)
    print(f"{folder} has the code of {count} submissions, under <lesson>/students. The stubs are in <lesson>/base.")
