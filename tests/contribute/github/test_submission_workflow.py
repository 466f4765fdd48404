"""An issue's text reaches no shell and no job that can write, and its author finds the result."""

import json
import re

import pytest

from helpers.commands import ROOT, run, write
from helpers.git_repository import commit_all
from helpers.github.issue_forms import fields_in, form_in, submitted
from helpers.github.workflows import RUN_PY, FakeGitHub, run_step, scripts, workflow
from helpers.small_bazaar import small_bazaar

NAME = "submission.yml"
JOBS = workflow(NAME)["jobs"]


def test_only_the_job_that_reads_nothing_can_write():
    assert workflow(NAME)["on"] == {"issues": {"types": ["opened", "edited"]}}
    assert workflow(NAME)["permissions"] == {}
    assert {name: job["permissions"] for name, job in JOBS.items()} == {
        "read": {"contents": "read"},
        "reply": {"issues": "write"},
    }
    assert not re.search("secrets|token|cache|outputs|artifact", json.dumps(JOBS["read"]))
    assert JOBS["read"]["steps"][0]["with"] == {"persist-credentials": "false"}
    assert not re.search(r"uses|EVENT_PATH|\.body|\.title|outputs", json.dumps(JOBS["reply"]))


def test_nothing_that_a_stranger_wrote_is_put_into_a_step():
    assert not any("${{" in script for job in JOBS for script in scripts(NAME, job))
    steps = json.dumps([job["steps"] for job in JOBS.values()])
    assert set(re.findall(r"\$\{\{ (.*?) \}\}", steps)) == {
        "github.token",
        "github.repository",
        "github.event.issue.number",
        "needs.read.result",
    }


@pytest.mark.parametrize("lang", ["es", "en"])
def test_it_knows_each_form_by_its_last_heading_and_not_by_a_label(lang):
    *_, last = fields_in(form_in(ROOT, f"nogum-item-{lang}"))
    assert f"contains(github.event.issue.body, '### {last}')" in JOBS["read"]["if"]
    assert "label" not in JOBS["read"]["if"]


@pytest.mark.parametrize(("damage", "status"), [("2", 0), ("$(touch owned)", 1)])
def test_the_steps_turn_an_event_into_a_summary(tmp_path, damage, status):
    root, summary = small_bazaar(tmp_path / "book"), tmp_path / "summary.md"
    write(root / "run.py", RUN_PY)
    run("forms", "item", root=root)
    commit_all(root)
    answers = {"Nombre (es)": "Látigo", "Ambientación": "La Ciudad", "Categoría": "Arma"}
    answers |= {"Daño": damage, "Notas": "END\n'; touch owned; `touch owned`\n::error::forged"}
    body = submitted(form_in(root, "nogum-item-es"), answers).replace("\n", "\r\n")
    event = write(tmp_path / "event.json", json.dumps({"issue": {"body": body}}))
    runner = {"GITHUB_EVENT_PATH": event, "GITHUB_STEP_SUMMARY": summary, "RUNNER_TEMP": tmp_path}
    for script in scripts(NAME, "read")[: 1 if status else None]:
        done = run_step(script, root, **runner)
        assert (done.returncode, done.stdout) == (status, "")
    said = summary.read_text("utf-8")
    expected = ["Daño: "] if status else ["cumple las reglas", "Objetos nuevos", "Items added"]
    assert [each for each in expected if each not in said] == []
    assert not list(tmp_path.rglob("owned"))


@pytest.mark.parametrize(("result", "words"), [("success", "follows the"), ("failure", "not pass")])
def test_the_reply_is_one_comment_that_links_to_the_run(tmp_path, result, words):
    github, [script] = FakeGitHub(tmp_path), scripts(NAME, "reply")
    place = {"GITHUB_SERVER_URL": "https://example.org", "GH_REPO": "a/b", "GITHUB_RUN_ID": "9"}
    assert github.run(script, ISSUE="12", RESULT=result, **place).returncode == 0
    [[*call, body]] = github.state["calls"]
    assert call == ["issue", "comment", "12", "--edit-last", "--create-if-none", "--body"]
    assert words in body
    assert body.count("(https://example.org/a/b/actions/runs/9)") == 2
