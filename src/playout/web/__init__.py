"""The browser app. The `server` runs the `app` behind its `guard`, and the pages are in `static`.

The `api` keeps each `table` on a `shelf`, allows only what is on `offer`, and sends a search's
progress as one of its `streams`. The pages know no rule: a game's drawing has spots to click on,
and its gestures say which clicks make which move.
"""
