"""The pieces that the Python tests are made of. See docs/testing.md."""

import sys

# Without it, python-evdev does without asyncio, which takes the guest seconds to import.
sys.modules["evdev.eventio_async"] = None
