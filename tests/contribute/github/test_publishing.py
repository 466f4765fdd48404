"""The workflows that build and release the books."""

import re

import pytest

from helpers.commands import ROOT, write
from helpers.git_repository import commit_all, git
from helpers.github.workflows import RUN_PY, FakeGitHub, run_step, scripts, workflow
from helpers.small_bazaar import BAZAAR, small_bazaar

BOOKS = ["nogum-en.pdf", "nogum-es.epub"]
WHOLE = {"tag": "v2", "draft": False, "sealed": True, "assets": BOOKS}
# The first major version of each that runs on Node 24, by its release notes.
ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/configure-pages": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
    "actions/upload-artifact": 6,
    "actions/download-artifact": 7,
    "mamba-org/setup-micromamba": 3,
}


def test_every_action_runs_on_node_24():
    text = "".join(path.read_text("utf-8") for path in (ROOT / ".github").rglob("*.yml"))
    used = {each for each in re.findall(r"uses: (\S+)", text) if not each.startswith("./")}
    versions = [each.split("@v") for each in used]
    assert {name for name, _ in versions} == set(ON_NODE_24)
    assert [name for name, major in versions if int(major) < ON_NODE_24[name]] == []


def test_the_hidden_files_that_a_book_publishes_reach_pages():
    steps = workflow("publish.yml")["jobs"]["build"]["steps"]
    [upload] = [step for step in steps if "upload-pages-artifact" in step.get("uses", "")]
    assert upload["with"]["include-hidden-files"] == "true"


def release(github, failing=None):
    for name in BOOKS:
        write(github.folder / "books" / name, name)
    [script] = scripts("publish.yml", "release")
    return github.run(script, failing, GITHUB_REF_NAME="v2")


@pytest.mark.parametrize("immutable", [True, False])
def test_a_release_is_published_with_its_books_and_can_be_run_again(tmp_path, immutable):
    github = FakeGitHub(tmp_path, immutable)
    for _ in range(2):
        done = release(github)
        assert done.returncode == 0, done.stdout
        assert github.state["releases"] == [WHOLE | {"sealed": immutable}]


@pytest.mark.parametrize("failing", ["view", "create", "upload", "edit"])
def test_a_run_that_fails_publishes_nothing_and_the_next_finishes_the_job(tmp_path, failing):
    github = FakeGitHub(tmp_path)
    failed = release(github, failing)
    assert failed.returncode
    assert "Bad Gateway" in failed.stdout
    assert all(each["draft"] for each in github.state["releases"])
    assert release(github).returncode == 0
    assert github.state["releases"] == [WHOLE]


def test_an_outage_is_not_taken_for_a_missing_release(tmp_path):
    github = FakeGitHub(tmp_path, releases=[WHOLE])
    assert release(github, "view").returncode == 1
    assert github.state["releases"] == [WHOLE]


def test_a_release_from_githubs_page_gets_its_books_unless_it_is_immutable(tmp_path):
    github = FakeGitHub(tmp_path, False, [WHOLE | {"sealed": False, "assets": []}])
    assert release(github).returncode == 0
    assert github.state["releases"][0]["assets"] == BOOKS

    github = FakeGitHub(tmp_path, True, [WHOLE | {"assets": BOOKS[:1]}])
    done = release(github)
    assert done.returncode == 1
    assert re.search("::error::.*inmutable.*\n::error::.*immutable.*Push a new tag", done.stdout)


@pytest.fixture(scope="module")
def in_spanish_only(tmp_path_factory):
    """A checkout whose branch adds an item with no English."""
    origin = small_bazaar(tmp_path_factory.mktemp("origin"))
    write(origin / "run.py", RUN_PY)
    # The printing has tests of its own, and takes most of a build.
    plugins = "plugins: [{rulebook: {print: {make: []}}}]"
    write(
        origin / "mkdocs.yml", f"site_name: Trial\ndocs_dir: content\ntheme: rulebook\n{plugins}\n"
    )
    clone = tmp_path_factory.mktemp("clone")
    git(commit_all(origin), "clone", origin, clone)
    item = "name: {es: Ganzúa}\ncategory: tool\naccess: 0\nprice: {points: 0, keys: 0}\n"
    write(clone / BAZAAR / "city/ganzua.yml", item)
    return clone


def test_a_pull_request_in_one_language_is_green(in_spanish_only, tmp_path):
    summary = tmp_path / "summary.md"
    runner = {"GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": summary, "RUNNER_TEMP": tmp_path}
    for script in scripts("pull-request.yml", "book"):
        done = run_step(script, in_spanish_only, **runner)
        assert done.returncode == 0, done.stdout
    assert "Ganzúa" in summary.read_text("utf-8")


@pytest.mark.parametrize(("ref", "status"), [("branch", 0), ("tag", 1)])
def test_the_site_may_await_a_translation_but_a_release_may_not(
    in_spanish_only, tmp_path, ref, status
):
    [script] = scripts("publish.yml", "build")
    done = run_step(script, in_spanish_only, GITHUB_REF_TYPE=ref, RUNNER_TEMP=tmp_path)
    assert (done.returncode, "[missing-language]" in done.stdout) == (status, True), done.stdout
