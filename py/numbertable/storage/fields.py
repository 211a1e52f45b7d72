"""Reading stored JSON, any part of which may be damaged."""

import json

Fields = dict[str, object]


def read_fields(text: str | None) -> Fields:
    """Empty unless the text is a JSON object."""
    try:
        fields = json.loads(text or "")
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def fields_in(fields: Fields, name: str) -> Fields:
    return part if isinstance(part := fields.get(name), dict) else {}


def list_in(fields: Fields, name: str) -> list[object]:
    return items if isinstance(items := fields.get(name), list) else []


def count_in(fields: Fields, name: str, limit: int = 10**6) -> int:
    return count if isinstance(count := fields.get(name), int) and 0 < count < limit else 0


def time_in(fields: Fields, name: str) -> float:
    return time if isinstance(time := fields.get(name), int | float) and 0 < time < 10**11 else 0
