"""What may be stored. Saving and importing share these checks, so every export can be read back."""

import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

MAX_BODY_CHARS = 256_000
MAX_BODY_DEPTH = 24
MAX_NAME_CHARS = 200
_MAX_INTEGER = 10**30
# PostgreSQL cannot hold NUL, and UTF-8 cannot hold half a surrogate pair.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> bool:
    return not _UNSTORABLE.search(text)


def _text(text: Any) -> Any:
    if isinstance(text, str) and not storable(text):
        raise ValueError("it holds a character that is not text")
    return text


def _check_json(value: Any, depth: int) -> None:
    if isinstance(value, str):
        _text(value)
    elif isinstance(value, dict | list | tuple):
        if depth >= MAX_BODY_DEPTH:
            raise ValueError(f"it is nested more than {MAX_BODY_DEPTH} levels deep")
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            if not (type(item) is str and item.isprintable()):  # Nearly all of a saved game is such text.
                _check_json(item, depth + 1)
    elif isinstance(value, int) and abs(value) >= _MAX_INTEGER:
        raise ValueError("it holds a number of more than 30 digits")


def _json_text(value: Any) -> str:
    _check_json(value, 0)
    try:
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except TypeError as error:
        raise ValueError(str(error)) from None
    if len(text) > MAX_BODY_CHARS:
        raise ValueError(f"it is longer than {MAX_BODY_CHARS:,} characters")
    return text


def _steps(value: Any) -> Any:
    if not isinstance(value, dict) or not all(isinstance(v, bool) for v in value.values()):
        raise ValueError("it must give true or false for each step")
    return value


def _moment(value: Any) -> datetime:
    if isinstance(value, str):
        try:
            value = datetime.fromisoformat(value)
        except ValueError:
            value = None
    if not isinstance(value, datetime) or value.utcoffset() is None:
        raise ValueError("it must be a time with its zone, such as 2026-04-01T09:30:00Z")
    if not 1900 <= value.year <= 9000:
        raise ValueError("its year must be from 1900 to 9000")
    return value.astimezone(UTC)


Name = Annotated[str, Field(strict=True, min_length=1, max_length=MAX_NAME_CHARS), BeforeValidator(_text)]
Answer = Annotated[str, Field(strict=True, max_length=2_000), BeforeValidator(_text)]
# Bodies are held as text, so that no caller can change the remembered copy by accident.
JsonText = Annotated[str, BeforeValidator(_json_text)]
StepsText = Annotated[JsonText, BeforeValidator(_steps)]
Moment = Annotated[datetime, BeforeValidator(_moment)]
Flag = Annotated[bool, Field(strict=True)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=-1e15, le=1e15)]
Points = Annotated[int, Field(strict=True, ge=-(10**9), le=10**9)]
Stars = Annotated[int, Field(strict=True, ge=0, le=3)]
Rating = Annotated[int, Field(strict=True, ge=1, le=4)]
