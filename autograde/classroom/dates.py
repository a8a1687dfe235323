"""Moments and lengths of time, as people type them and as systems write them."""

import re
import zoneinfo
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from dateutil import tz

_PART = re.compile(r"(\d{1,4}(?:[.,]\d{1,3})?) *(weeks?|w|days?|d|hours?|h|minutes?|min)", re.IGNORECASE)
_LENGTH = re.compile(rf"\+? *{_PART.pattern}(?:(?:,| and)? *{_PART.pattern})*", re.IGNORECASE)
_UNITS = {"w": "weeks", "d": "days", "h": "hours", "m": "minutes"}
_END_OF_DAY = time(23, 59, 59)
_EXAMPLE = "Write it as 2027-01-15 23:59"
# A file name cannot hold a colon, so Brightspace writes 4:17 PM as 417 PM or 4_17 PM.
_CLOCK_WITHOUT_COLON = re.compile(r"(?<=\s)(\d\d?)[_h]?(\d\d)(?=(\s*[AP]\.? ?M\.?)?\s*$)", re.IGNORECASE)
_DAY_AND_MONTH = re.compile(r"(?<![\d/.:-])(\d\d?)[/. -]+(\d\d?)[/. -]+\d\d")
_SIGN_OF_OFFSET = re.compile(r"(?i)(?:(?<=UTC)|(?<=GMT)) *([-+]) *")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_WEEKDAY = re.compile(rf"\b({'|'.join(day[:3] for day in _WEEKDAYS)})", re.IGNORECASE)
_OFFSET_NAME = re.compile(r"Z|(UTC|GMT)?\W*[\d:]*")


def zone(name: str) -> tzinfo:
    """Raises ValueError. Only full names are taken, since CST and IST each stand for several zones."""
    known = {each.casefold(): each for each in zoneinfo.available_timezones()}
    spelled = name.strip().replace(" ", "_")
    spelled = known.get(spelled.casefold(), spelled)
    found = tz.gettz(spelled) if "/" in spelled or spelled.upper() == "UTC" else None
    if found is None:
        raise ValueError(f'{name!r} is not a time zone. Give a name such as "America/Chicago" or "UTC"')
    return found


def _from_text(text: str, languages: list[str] | None) -> date | datetime:
    """A date if the text has no time of day. Raises ValueError, with the cause, unless it has exactly one meaning."""
    from dateparser.date import DateDataParser

    numbers = _DAY_AND_MONTH.search(text)
    if numbers and int(numbers[1]) != int(numbers[2]) and max(int(numbers[1]), int(numbers[2])) <= 12:
        raise ValueError(f"{text!r} can be read with the day or the month first. {_EXAMPLE}")
    options = {"PARSERS": ["absolute-time"], "STRICT_PARSING": True, "RETURN_TIME_AS_PERIOD": True}
    spelled = _SIGN_OF_OFFSET.sub(r"\1", text.replace("\N{MINUS SIGN}", "-"))
    found = DateDataParser(languages=languages, settings=options).get_date_data(spelled)
    when = found.date_obj
    if when is None:
        raise ValueError(f"{text!r} cannot be read as a day, a month and a year, and then a time. {_EXAMPLE}")
    if not _OFFSET_NAME.fullmatch(name := when.tzname() or ""):
        raise ValueError(f"{name} may mean several things as a time zone. Leave it out, or give its offset from UTC")
    if found.period == "time":
        return when
    return datetime.combine(when, _END_OF_DAY, when.tzinfo) if when.tzinfo else when.date()


def _as_typed(text: str) -> date | datetime:
    """A date that a person typed in English. Raises ValueError."""
    if "midnight" in text.lower():
        raise ValueError(f"midnight may be the start or the end of that day. {_EXAMPLE}")
    when = _from_text(text, ["en"])
    named = _WEEKDAY.search(text)
    if named and not (weekday := _WEEKDAYS[when.weekday()]).startswith(named[1].capitalize()):
        raise ValueError(f"{text!r} names the wrong day of the week, since that date is a {weekday}")
    return when


def moment(value: object, local: tzinfo | None) -> datetime:
    """In UTC. A bare date means the end of that day. Raises ValueError, with the cause."""
    if isinstance(value, str):
        value = _as_typed(value)
    if not isinstance(value, date):
        raise ValueError(f"{value} is not a date. {_EXAMPLE}")
    found = value if isinstance(value, datetime) else datetime.combine(value, _END_OF_DAY)
    if found.tzinfo is None and local is None:
        raise ValueError('it has no time zone. Put one at the top of the file, as in time_zone = "Europe/London"')
    return found.replace(tzinfo=found.tzinfo or local).astimezone(UTC)


def later(start: datetime, length: object, local: tzinfo | None) -> datetime | None:
    """In UTC. `length` is a number of days, or a text such as "2 days 12 hours". None if it is neither.

    Days are those of the calendar, so a deadline keeps its time of day when the clocks change.
    """
    if isinstance(length, int | float) and not isinstance(length, bool):
        length = f"{length} days"
    if not isinstance(length, str) or not _LENGTH.fullmatch(length.strip()):
        return None
    for number, letters in _PART.findall(length):
        unit = _UNITS[letters[0].lower()]
        zone = local if local and unit in ("weeks", "days") else UTC
        start = start.astimezone(zone) + timedelta(**{unit: float(number.replace(",", "."))})
    return start.astimezone(UTC)


def shown(when: datetime, local: tzinfo | None) -> str:
    return when.astimezone(local or UTC).strftime("%Y-%m-%d %H:%M %Z")


def in_words(span: timedelta) -> str:
    """Rounded up to the minute, and without the minutes once it is a day or more."""
    minutes = -(-span // timedelta(minutes=1))
    parts = {"day": minutes // 1440, "hour": minutes // 60 % 24, "minute": minutes % 60}
    words = [f"{count} {unit}" if count == 1 else f"{count} {unit}s" for unit, count in parts.items() if count]
    return " ".join(words[:2])


def as_a_system_wrote(text: str) -> str:
    """A local time in ISO form, from one such as "Freitag, 15. Januar 2027, 23:59". The empty string if in doubt."""
    if not re.search(r"\d{4}", text):  # Moodle writes "-" for no time, and trying every language takes a second.
        return ""
    try:
        when = _from_text(_CLOCK_WITHOUT_COLON.sub(r"\1:\2", text), languages=None)
    except ValueError:
        return ""
    return when.isoformat() if isinstance(when, datetime) else ""
