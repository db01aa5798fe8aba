"""Board files in and out: our own layout JSON, CSV, TSV, XLSX, and JSON lists of spaces.

Start at `importing` and `exporting`. An import screen calls `read_draft` again each time the user says what a
column means. In a draft a missing amount is None, a missing space is "unknown", and whatever we supplied is
in `Space.presumed`.
"""
