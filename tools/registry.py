"""Finds the jobs: every folder under tools/ with a job.py that lists JOBS."""

import importlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from state.errors import InputRefused
from state.records import Draft
from state.store.files import Files
from state.untrusted import clean_name
from tools.batch import BatchTool
from tools.spec import FileKind, Job, ResearchTool, Tool


@dataclass(frozen=True)
class Registry:
    all_jobs: tuple[Job, ...]

    @cached_property
    def jobs(self) -> dict[str, Job]:
        return {job.name: job for job in self.all_jobs}

    @cached_property
    def tools(self) -> dict[str, Tool[Any, Any] | ResearchTool]:
        return {tool.name: tool for job in self.all_jobs for tool in job.tools}

    @property
    def message_folders(self) -> tuple[Path, ...]:
        """Each job's, and those of what jobs share, such as the labels."""
        shared = sorted(Path(__file__).parent.glob("*/messages"))
        return tuple(dict.fromkeys([*(job.folder / "messages" for job in self.all_jobs), *shared]))

    def job_of(self, tool_name: str) -> Job:
        return next(
            job for job in self.all_jobs if any(one and one.name == tool_name for one in (*job.tools, job.batch_tool))
        )

    def jobs_behind(self, draft: Draft) -> list[Job]:
        """A plan names one job, but may take steps of others, and each of those must have its say."""
        names = [draft.job, *(self.job_of(result.call.tool).name for result in draft.results)]
        return [self.jobs[name] for name in dict.fromkeys(names)]

    def batch_tool(self, job: str) -> BatchTool:
        if job not in self.jobs or not (tool := self.jobs[job].batch_tool):
            raise InputRefused(f"{job} is no job that works in batches.")
        return tool

    def attach(self, files: Files, thread_id: str, given: list[tuple[str, bytes]], *, sample: bool = False) -> None:
        """Recognise each file by its content. If one is refused, none is attached."""
        named = {clean_name(name): content for name, content in given}
        if len(named) < len(set(given)):
            raise InputRefused("Two files have the same name. Rename one.")
        recognised = {name: self._recognise(name, content) for name, content in named.items()}
        for name, (kind, outline) in recognised.items():
            files.attach(thread_id, name, named[name], kind=kind, outline=outline, sample=sample)

    def attach_samples(self, files: Files, thread_id: str) -> None:
        self.attach(files, thread_id, [file for kind in self._kinds for file in kind.samples().items()], sample=True)

    @property
    def _kinds(self) -> list[FileKind]:
        return [kind for job in self.all_jobs for kind in job.file_kinds]

    def _recognise(self, name: str, content: bytes) -> tuple[str, str]:
        for kind in sorted(self._kinds, key=lambda kind: kind.catch_all):
            if (outline := kind.outline(name, content)) is not None:
                return kind.name, outline
        raise InputRefused(f"{name} is no kind of file that Headland reads.")


@cache
def installed(only_folder: str = "*") -> Registry:
    folders = sorted(path.parent.name for path in Path(__file__).parent.glob(f"{only_folder}/job.py"))
    return Registry(tuple(job for folder in folders for job in importlib.import_module(f"tools.{folder}.job").JOBS))
