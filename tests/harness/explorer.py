"""Plays all of a map by touch, in one replay. The map says where to touch, and the replay what comes of it."""

import bisect
import functools
from collections import deque
from typing import NamedTuple

from .gestures import Hand, duration, gestures_for
from .map_places import Places
from .presses import left_down, presses

HOLDING_FINGERS = "ab"


class Position(NamedTuple):
    stack: tuple
    holds: tuple = ()  # (context, place) for each finger that holds one open
    latch: object = None  # a target with `toggle`, which holds the top one open until its next press

    @property
    def top(self):
        return self.holds[-1][0] if self.holds else self.stack[-1]

    @property
    def fingers(self):
        return tuple(place for _, place in self.holds)

    def after(self, switch, place):
        """Any switch but a hold ends with all fingers lifted."""
        verb, name = (switch.split() + [None])[:2]
        if verb == "hold":
            return Position(self.stack, (*self.holds, (name, place)))
        if verb == "set":
            return Position(tuple(dict.fromkeys(["default", name])))
        if verb == "pop" or verb == "toggle" and name == self.top:
            return Position(self.stack if self.holds else self.stack[:-1] or self.stack)
        return Position(self.stack if name == self.top else (*self.stack, name))


class Target(NamedTuple):
    control: object  # for a button, its action
    place: tuple
    drawer: object
    tab: tuple


class Explorer:
    """After it is made, `sent` holds each set of outputs that began at once, `contexts` those that a finger
    reaches, and `faults` what a player would rue."""

    def __init__(self, map_path, folder, screen_mm):
        self.hand = Hand(map_path, folder, screen_mm)
        self.places = Places(map_path, self.hand.screen)
        self.first = Position(("default",)).after(f"set {self.places.start}", None)
        self._targets = functools.cache(self._find_targets)
        self.faults, self._outings, returns = [], [], []

        tried, self.contexts = set(), set()
        for position, route in self._search(self.first, lambda at: (at.top, bool(at.holds), bool(at.latch))):
            self.contexts.add(position.top)
            self._set_out(route)
            self._tour(position)
            if self._come_back(position):
                returns.append((position.top, self._tour(self.first)))
            self._end_outing(position.top)
            for target, after in self._moves(position):
                if target and target.control not in tried:
                    tried.add(target.control)
                    self._press_switch(route, position, target, after)
        self._judge(returns)

    def _find_targets(self, context, fingers):
        found = []
        for control in self.places.shown(context):
            drawer = self.places.drawer_of(control)
            place, tab = (each and self.places.free_spot(each, context, fingers) for each in (control, drawer))
            if place and (tab or not drawer):
                found.append(Target(self.places.action_of(control), place, drawer, tab))
        return found

    def _moves(self, position):
        """(the switch to press, or None to lift every finger; where that leads)"""
        if position.latch:
            yield position.latch, Position(position.stack[:-1])
            return
        if position.holds:
            yield None, Position(position.stack)
        for target in self._targets(position.top, position.fingers):
            if switch := target.control.options.get("switch"):
                after = position.after(switch, target.place)
                if after.holds and target.control.flag("toggle"):
                    after = Position((*position.stack, after.top), latch=target)
                if len(after.holds) <= len(HOLDING_FINGERS):
                    yield target, after

    def _search(self, start, identity):
        """Positions, the nearest first, each with the moves that lead there."""
        queue, seen = deque([(start, ())]), {identity(start)}
        while queue:
            position, route = queue.popleft()
            yield position, route
            for target, after in self._moves(position):
                if identity(after) not in seen:
                    seen.add(identity(after))
                    queue.append((after, (*route, (target, after))))

    def _follow(self, route, gesture=None):
        for target, after in route:
            if target and target.drawer:
                self.hand.press(target.tab)
            if after.holds:
                self.hand.down(HOLDING_FINGERS[len(after.holds) - 1], target.place)
                self.hand.wait(duration(target.control))
            elif target and gesture:
                gesture(self.hand)
            elif target:
                self.hand.press(target.place, rest=duration(target.control))
            if target and target.drawer in self.places.shown(after.top) and target.drawer.flag("stay"):
                self.hand.press(target.tab)
            for finger in [] if after.holds else list(self.hand.fingers):
                self.hand.up(finger)
                self.hand.wait(400)

    def _set_out(self, route):
        self.hand.command(f'map use "{self.hand.map_path}"')
        self._follow(route)

    def _come_back(self, start):
        def identity(position):
            depth = min(len(position.stack), len(start.stack) + 2)
            return position.top, len(position.holds), bool(position.latch), depth

        for position, route in self._search(start, identity):
            if position.top == self.first.top and not position.holds and not position.latch:
                self._follow(route)
                return True
        self._follow([(start.latch, Position(start.stack))])  # lets go of what holds it
        self.faults.append(f"no way back from {start.top}")
        return False

    def _end_outing(self, name):
        self.hand.wait(6000)  # the longest glide
        self._outings.append((name, self.hand.now))

    def _gestures(self, position, target):
        return gestures_for(target.control, target.place, lambda place: self.places.is_open(place, position.fingers))

    def _press_switch(self, route, position, target, after):
        """For the keys that come with it."""
        for gesture in self._gestures(position, target):
            self._set_out(route)
            self._follow([(target, after)], gesture)
            self._come_back(after)
            self._end_outing(target.control.name)

    def _tour(self, position):
        """Works every control but the switches. Gives the times at which the gestures began, and the last ended."""
        times = [self.hand.now]
        for target in self._targets(position.top, position.fingers):
            for gesture in [] if "switch" in target.control.options else self._gestures(position, target):
                if target.drawer:
                    self.hand.press(target.tab)
                gesture(self.hand)
                if target.drawer and target.drawer.flag("stay"):
                    self.hand.press(target.tab)
                times.append(self.hand.now)
        return times

    def _judge(self, returns):
        timed = self.hand.timed()
        times = [time for time, _ in timed]

        def between(ends):
            cuts = [bisect.bisect(times, end) for end in ends]
            return [timed[start:end] for start, end in zip(cuts, cuts[1:])]

        self.sent = set(presses(timed).values())
        for (name, _), lines in zip(self._outings, between([0, *(end for _, end in self._outings)])):
            self.faults += [f"{key} is left down after {name}" for key in left_down(lines)]
        # A replay does not say which context is on top. The first is known by what each of its gestures sends,
        # but for the mouse's motion, in which a remainder carries over.
        tours = [[{line for press in presses(lines).values() for line in press if not line.startswith("move")}
                  for lines in between(ends)] for _, ends in returns]
        self.faults += [f"the way back from {name} leads elsewhere"
                        for (name, _), tour in zip(returns, tours) if tour != tours[0]]
        self.faults = list(dict.fromkeys(self.faults))
