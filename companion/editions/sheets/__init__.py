"""Board files in and out: our own layout JSON, CSV, TSV, XLSX, and JSON lists of spaces.

    layout = read_board(path)            # playable, or BadInput with file, row, column and cause
    write_board(layout, path)            # the suffix picks one of FORMATS; it reads back the same

An import screen reads leniently, and again each time the user says what a column means:

    reading = read_draft(path, {4: "price", 7: "ignore"})
    reading.columns                      # Column(number, header, meaning): one of MEANINGS, or None
    reading.unknown_kinds                # words or codes to ask about, and give back as `kinds`
    reading.rows                         # Row(number, cells), below the header; some may be short
    reading.problems                     # Problem(cause, row, column, blocking); str() says it whole
    reading.faults, reading.warnings     # the same as lines of text, one for each cause
    reading.layout                       # the draft for the editor; see companion.editions.editing.imported

Rows and columns count from 1. In the draft a missing amount is None, a missing space is "unknown", and
whatever we supplied is in `Space.presumed`. `read_amount` reads one typed amount, such as "$1,400" or "1.5M".
"""
