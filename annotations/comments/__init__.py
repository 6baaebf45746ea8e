"""Colleagues' questions on passages, links and variants."""
