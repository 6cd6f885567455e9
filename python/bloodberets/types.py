"""The shapes of the JSON data that games take and give."""

from typing import Any, TypeAlias

Action: TypeAlias = dict[str, Any]
Event: TypeAlias = dict[str, Any]
View: TypeAlias = dict[str, Any]
Roll: TypeAlias = dict[str, Any]
Reach: TypeAlias = dict[str, Any]
