"""Workers under Pyodide, which has neither processes nor threads.

`inline_worker` runs the learner's code in the caller's own interpreter, with `alarm` to stop it
and `surroundings` to keep it apart. On arbitre's own page, `web_worker` puts that inside a Web
Worker, and `serving` is its other end.
"""
