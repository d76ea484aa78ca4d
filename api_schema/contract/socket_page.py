"""The AsyncAPI document, arranged for the page that shows it."""

import re
from typing import Any

from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from api_schema.contract.breaks import resolved
from api_schema.contract.files import text_of
from api_schema.contract.schemas import Json, name_in


def outline(document: Json) -> dict[str, object]:
    schemas = dict(document["components"]["schemas"])
    sections = []
    for operation in document["operations"].values():
        entries = []
        for message in (resolved(document, one) for one in operation["messages"]):
            name = name_in(message["payload"]["$ref"])
            entries.append(_entry(name, message["name"], schemas.pop(name)))
        sections.append({"title": operation["title"], "entries": entries, "in_menu": True})
    others = [_entry(name, name, schema) for name, schema in schemas.items()]
    return {
        "address": document["channels"]["socket"]["address"],
        "about": [_prose(one) for one in document["info"]["description"].split("\n\n")],
        "sections": [*sections, {"title": "Types", "entries": others}],
    }


def _entry(name: str, title: str, schema: Json) -> dict[str, Any]:
    fields = [
        {
            "name": field,
            "type": _type(one),
            "optional": field not in schema.get("required", []),
            "description": _prose(one.get("description", "")),
        }
        for field, one in schema.get("properties", {}).items()
    ]
    return {
        "name": name,
        "title": title,
        "description": _prose(schema.get("description", "")),
        "fields": fields,
        "kinds": [(tag, name_in(one)) for tag, one in schema.get("x-mapping", {}).items()],
        "examples": [text_of(one) for one in schema.get("examples", [])],
    }


def _type(schema: Json) -> SafeString:
    if "$ref" in schema:
        return format_html('<a href="#{0}">{0}</a>', name_in(schema["$ref"]))
    if "oneOf" in schema:
        kinds = [_type(one) for one in schema["oneOf"]]
    elif isinstance(schema["type"], list):
        kinds = [_type(schema | {"type": one}) for one in schema["type"]]
    elif schema["type"] == "array":
        return format_html("list of {}", _type(schema["items"]))
    elif schema["type"] == "object":
        return format_html("map of {}", _type(schema["additionalProperties"]))
    elif schema["type"] == "null":
        return escape("null")
    else:
        kinds = schema.get("enum") or [schema.get("format", schema["type"])]
    return format_html_join(" or ", "{}", ((kind,) for kind in kinds))


def _prose(text: str) -> SafeString:
    return mark_safe(re.sub("`([^`]*)`", r"<code>\1</code>", escape(text)))
