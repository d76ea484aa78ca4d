"""Both documents, before the validators of their standards."""

import json

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from api_schema.contract import files
from tests.contract.tools import run

pytestmark = pytest.mark.any_store


def test_the_openapi_document_is_valid():
    validator = OpenAPIV31SpecValidator(files.read(files.OPENAPI))
    assert [error.message for error in validator.iter_errors()] == []


def test_the_asyncapi_document_is_valid(node_project):
    def parsed(document):
        command = ("node", "parse-asyncapi.js")
        return json.loads(run(*command, input=json.dumps(document), cwd=node_project))

    document = files.read(files.ASYNCAPI)
    result = parsed(document)
    assert result["errors"] == []
    assert {"auth", "move", "frame", "heartbeat"} <= set(result["messages"])
    document["operations"]["sendServerMessage"]["action"] = "shout"
    assert parsed(document)["errors"]
