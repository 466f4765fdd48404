"""The repository's workflows, and their steps run as a runner would, with a stand-in for `gh`."""

import json
import os
import subprocess
import sys

import yaml

from helpers.commands import ROOT, write
from helpers.git_repository import GIT_ENVIRONMENT

RUN_PY = f"""\
import subprocess, sys
sys.exit(subprocess.call([{sys.executable!r}, "-m", "rulebook", *sys.argv[1:]]))
"""
# It keeps one repository's releases in a file. As on GitHub, a draft can always be changed,
# a tag may have several drafts, and publishing seals a release if the repository asks for that.
GH = """\
import json, os, sys
from pathlib import Path

store = Path(os.environ["GH_STATE"])
state, call = json.loads(store.read_text()), sys.argv[1:]
state["calls"].append(call)
noun, verb, tag, *rest = call
release = next((each for each in state["releases"] if each["tag"] == tag), None)
fault = None
if verb == state["failing"]:
    fault = "HTTP 502: Bad Gateway"
elif noun == "issue":
    pass
elif verb == "create":
    draft = "--draft" in rest
    sealed = state["immutable"] and not draft
    state["releases"].append({"tag": tag, "draft": draft, "sealed": sealed, "assets": []})
elif release is None:
    fault = "release not found"
elif verb == "view" and rest:
    print({
        ("--json", "isImmutable", "--jq", ".isImmutable"): json.dumps(release["sealed"]),
        ("--json", "assets", "--jq", ".assets[].name"): "\\n".join(release["assets"]),
    }[tuple(rest)])
elif verb == "upload":
    names = {Path(each).name for each in rest if each != "--clobber"}
    if release["sealed"]:
        fault = "HTTP 422: Cannot upload assets to an immutable release."
    elif names & set(release["assets"]) and "--clobber" not in rest:
        fault = "asset under the same name already exists"
    else:
        release["assets"] = sorted({*release["assets"], *names})
elif verb == "edit":
    assert rest == ["--draft=false"]
    release["sealed"] |= release["draft"] and state["immutable"]
    release["draft"] = False
store.write_text(json.dumps(state))
sys.exit(fault)
"""


def workflow(name):
    return yaml.load((ROOT / ".github/workflows" / name).read_bytes(), yaml.BaseLoader)


def scripts(name, job):
    return [step["run"] for step in workflow(name)["jobs"][job]["steps"] if "run" in step]


def run_step(script, folder, **variables):
    return subprocess.run(
        ["bash", "-e", "-c", script],
        cwd=folder,
        env={**os.environ, **GIT_ENVIRONMENT, "LC_ALL": "C.UTF-8", **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


class FakeGitHub:
    def __init__(self, folder, immutable=True, releases=()):
        self.folder, self.store = folder, folder / "state.json"
        write(folder / "bin/gh.py", GH)
        launcher = f'#!/bin/sh\nexec "{sys.executable}" -S "{folder}/bin/gh.py" "$@"\n'
        write(folder / "bin/gh", launcher).chmod(0o755)
        self.state = {"immutable": immutable, "releases": list(releases), "calls": []}

    def run(self, script, failing=None, **variables):
        write(self.store, json.dumps({**self.state, "failing": failing}))
        path = f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        done = run_step(script, self.folder, PATH=path, GH_STATE=self.store, **variables)
        self.state = json.loads(self.store.read_text("utf-8"))
        return done
