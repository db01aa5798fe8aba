"""What an edition editor does, as functions from one Layout to the next. It may stay half finished.

A field that is set is no longer presumed. A value that cannot be stored raises BadInput, with a message fit
to show. `slips` only warns; what keeps a layout from being played comes from `engine.checks`.
"""
