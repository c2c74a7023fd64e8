"""Puts the course into the wheel ready-made: its specs, and its answer key for the default seed."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StoreCourse(BuildHookInterface):
    def initialize(self, version, build_data):
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":  # a checkout reads its own YAML files
            return
        sys.path.insert(0, self.root)
        from grader.course.compile import CompiledKey
        from grader.course.load import STORED_SPECS, encode_specs, load_course
        from grader.course.stored_key import encode_key, key_path
        from grader.defaults import SEED

        course = load_course(Path(self.root))
        stored = {
            Path(STORED_SPECS): encode_specs(course, course.select()),
            key_path(Path(), SEED): encode_key(CompiledKey(SEED), course.select()),
        }
        for name, data in stored.items():
            path = Path(self.folder.name, name.name)
            path.write_bytes(data)
            build_data["force_include"][str(path)] = f"grader/bundled/{name.as_posix()}"

    def finalize(self, version, build_data, artifact_path):
        self.folder.cleanup()
