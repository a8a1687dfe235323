"""Errors whose message is meant for a person, and is shown without a traceback."""


class CourseError(Exception):
    """A problem that the user can fix. The message names the cause and, if possible, says what to do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback."""
        return [str(self)]


class Unavailable(CourseError):
    """A data file is not on this machine and cannot be downloaded now."""
