"""The OpenAPI description, held against a running server."""

import subprocess
import sys

from tests.support.blog import REAL


def test_the_description_names_every_call(blog):
    described = blog.app.test_client().get("/api/v1/openapi.json").json
    operations = {
        operation["operationId"] for path in described["paths"].values() for operation in path.values()
    }
    routed = {rule.endpoint for rule in blog.app.url_map.iter_rules() if rule.rule.startswith("/api/")}
    assert operations == {endpoint.partition(".")[2] for endpoint in routed} - {"description"}


def test_the_server_does_what_the_description_says(blog, server, tmp_path):
    blog.api("POST", "/classifiers/0/learn", {"category": "ham", "text": REAL})
    options = {
        "--header": f"Authorization: Bearer {blog.key}",
        "--checks": "all",
        "--seed": "1",
        "--max-examples": "10",
        "--phases": "examples,coverage,fuzzing",
        "--suppress-health-check": "all",
        "--generation-database": "none",
        "--request-timeout": "60",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"]
    run = subprocess.run(
        [*command, *(word for option in options.items() for word in option)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
    assert "Tested: 12" in run.stdout
    assert "Traceback" not in server.log.read_text()
