"""Puts the course's specs into the wheel ready-made, so that no command has to load YAML."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StoreSpecs(BuildHookInterface):
    def initialize(self, version, build_data):
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":  # a checkout reads its own YAML files
            return
        sys.path.insert(0, self.root)
        from grader.course.load import STORED_SPECS, encode_specs, load_course

        course = load_course(Path(self.root))
        path = Path(self.folder.name, STORED_SPECS)
        path.write_bytes(encode_specs(course, course.select()))
        build_data["force_include"][str(path)] = f"grader/bundled/{STORED_SPECS}"

    def finalize(self, version, build_data, artifact_path):
        self.folder.cleanup()
