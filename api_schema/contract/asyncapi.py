"""The socket's part of the AsyncAPI document."""

from api_schema.contract.schemas import Json, name_in


def socket(address: str, sent: str, heard: str, schemas: dict[str, Json]) -> Json:
    """`sent` and `heard` name the unions of what a client sends, and of what it hears."""
    messages: Json = {}
    operations: Json = {}
    # AsyncAPI speaks as the server: it receives what a client sends.
    for union, action, title in [
        (sent, "receive", "What a client sends"),
        (heard, "send", "What the server sends"),
    ]:
        mapping = schemas[union]["discriminator"]["mapping"]
        for tag, reference in mapping.items():
            schema = schemas[name_in(reference)]
            messages[name_in(reference)] = {
                "name": tag,
                "summary": schema.get("description", ""),
                "payload": {"$ref": reference},
            }
            if examples := schema.get("examples"):
                messages[name_in(reference)]["examples"] = [{"payload": examples[0]}]
        operations[action + union] = {
            "title": title,
            "action": action,
            "channel": {"$ref": "#/channels/socket"},
            "messages": [
                {"$ref": f"#/channels/socket/messages/{name_in(one)}"} for one in mapping.values()
            ],
        }
    channel = {
        "address": address,
        "description": "A player needs only one, however many tables they follow.",
        "messages": {name: {"$ref": f"#/components/messages/{name}"} for name in messages},
    }
    reached = _reached([sent, heard], schemas)
    return {
        "channels": {"socket": channel},
        "operations": operations,
        "components": {
            "messages": messages,
            "schemas": {name: _dialect(one) for name, one in schemas.items() if name in reached},
        },
    }


def references(node: object) -> list[str]:
    """The names of the schemas to which this one points."""
    if isinstance(node, dict):
        return [name_in(node["$ref"])] if "$ref" in node else references(list(node.values()))
    return [name for one in node for name in references(one)] if isinstance(node, list) else []


def _reached(names: list[str], schemas: dict[str, Json]) -> set[str]:
    for name in names:
        names += [one for one in dict.fromkeys(references(schemas[name])) if one not in names]
    return set(names)


def _dialect(schema: Json) -> Json:
    """In AsyncAPI a discriminator is a field's name, with no mapping."""
    if "discriminator" not in schema:
        return schema
    tagging = schema["discriminator"]
    return schema | {"discriminator": tagging["propertyName"], "x-mapping": tagging["mapping"]}
