"""Runs a workflow's own steps as GitHub would, with a bare repository as the remote.

Its actions are imitated, and `pip install` is left out: `gamereel` is the copy under test.
"""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass

import yaml

from support.sites import ROOT

_EXPRESSION = re.compile(r"\$\{\{ (.+?) \}\}")
_SHIMS = {"gamereel": f'exec "{sys.executable}" -m gamereel "$@"', "python": "true"}
_PLAIN_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(folder, *arguments):
    command = ["git", "-C", folder, "-c", "user.name=owner", "-c", "user.email=o@example.org"]
    environment = {"PATH": os.environ["PATH"], **_PLAIN_GIT}
    done = subprocess.run([*command, *arguments], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout


@dataclass
class WorkflowRun:
    ok: bool
    log: str
    summary: str
    deployed: str | None  # the picker's page


class Runner:
    def __init__(self, folder, remote, workflow):
        self._folder, self._remote, self._workflow = folder, remote, workflow
        self._work, self._tools = folder / "work", folder / "bin"
        self.has_pages = True  # whether the owner has turned Pages on
        self._tools.mkdir(parents=True)
        for name, line in _SHIMS.items():
            (self._tools / name).write_text(f"#!/bin/sh\n{line}\n")
            (self._tools / name).chmod(0o755)

    def run(self, secret, confirm=None):
        """By the schedule, or by hand where `confirm` is given."""
        shutil.rmtree(self._work, ignore_errors=True)
        self._work.mkdir()
        self._values = {
            "secrets.GAMEREEL_LIST": secret,
            "github.event_name": "schedule" if confirm is None else "workflow_dispatch",
            "inputs.confirm": "" if confirm is None else str(confirm).lower(),
        }
        self._run = run = WorkflowRun(True, "", "", None)
        jobs = yaml.safe_load(git(self._remote, "show", f"main:{self._workflow}"))["jobs"]
        for name, job in jobs.items():
            for step in job["steps"] if self._holds(job) else ():
                take = self._use if "uses" in step else self._shell
                if self._holds(step):
                    take(step)
            for key, value in job.get("outputs", {}).items():
                self._values[f"needs.{name}.outputs.{key}"] = self._filled(value)
        return run

    def _holds(self, part):
        """A run by hand is always on the default branch here."""
        condition = part.get("if", "")
        if condition == "failure()":
            return not self._run.ok
        if not self._run.ok or not condition or "default_branch" in condition:
            return self._run.ok
        name, wanted = re.fullmatch(r"([\w.]+) == '(\w+)'", condition).groups()
        return self._values.get(name) == wanted

    def _filled(self, text):
        return _EXPRESSION.sub(lambda found: self._values.get(found[1], ""), text)

    def _use(self, step):
        match step["uses"].partition("@")[0]:
            case "actions/checkout":
                git(self._work, "clone", "--depth=1", self._remote.as_uri(), ".")
            case "actions/upload-pages-artifact":
                self._artifact = (self._work / step["with"]["path"] / "index.html").read_text(
                    "utf-8"
                )
            case "actions/deploy-pages":
                self._run.ok = self.has_pages
                self._run.deployed = self._artifact if self.has_pages else None
            case action:
                assert action == "actions/setup-python"

    def _shell(self, step):
        assert "${{" not in step["run"]
        output, summary = (self._folder / name for name in ("output", "summary"))
        output.write_text("")
        summary.write_text("")
        environment = {
            "PATH": os.pathsep.join([str(self._tools), os.environ["PATH"]]),
            "PYTHONPATH": str(ROOT / "generator"),
            "GITHUB_ACTIONS": "true",
            "GITHUB_OUTPUT": str(output),
            "GITHUB_STEP_SUMMARY": str(summary),
            **_PLAIN_GIT,
            **{key: self._filled(value) for key, value in step.get("env", {}).items()},
        }
        done = subprocess.run(
            ["bash", "-e", "-c", step["run"]],
            cwd=self._work,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        self._run.ok &= done.returncode == 0
        self._run.log += done.stdout + done.stderr
        self._run.summary += summary.read_text("utf-8")
        for line in output.read_text().splitlines():
            key, _, value = line.partition("=")
            self._values[f"steps.{step['id']}.outputs.{key}"] = value
