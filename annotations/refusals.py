"""Why a service did not do what it was asked. Nothing has changed when one of these is raised."""


class Refused(Exception):
    """The request breaks a rule. Its text is a translated sentence for the user."""


class Stale(Exception):
    """The request was made on a state that somebody has changed since."""
