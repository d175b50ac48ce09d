"""A real SDL program with one green window. harness.windows.Game runs it.

    sdl_window.py [--class NAME] [--title TEXT] [--size WxH] [--fullscreen] [--hidden] [--wayland]

It obeys lines on its input: show, hide, relative, absolute, fullscreen, windowed, "title TEXT" and quit.
SIGUSR1 is show, and SIGUSR2 is hide. After each, and after "ready", it prints "WORD MICROSECONDS": the time
of CLOCK_MONOTONIC just before it asked SDL.
"""

import argparse
import ctypes
import os
import select
import signal
import time

INIT_VIDEO, CENTRED, FULLSCREEN_DESKTOP, QUIT, WINDOW_EVENT = 0x20, 0x2fff0000, 0x1001, 0x100, 0x200
FRAME = 0.02


class Window:
    def __init__(self, options):
        os.environ.update(SDL_VIDEODRIVER="wayland" if options.wayland else "x11", SDL_NO_SIGNAL_HANDLERS="1",
                          SDL_VIDEO_X11_WMCLASS=options.name, SDL_VIDEO_WAYLAND_WMCLASS=options.name,
                          SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS="0", SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR="0",
                          # Only on Wayland does SDL need OpenGL, which is slow to load, to show a picture.
                          SDL_FRAMEBUFFER_ACCELERATION="opengles2" if options.wayland else "0")
        self.sdl = sdl = ctypes.CDLL("libSDL2-2.0.so.0")
        sdl.SDL_GetError.restype = ctypes.c_char_p
        sdl.SDL_CreateWindow.restype = sdl.SDL_GetWindowSurface.restype = ctypes.c_void_p
        assert sdl.SDL_Init(INIT_VIDEO) == 0, sdl.SDL_GetError()
        self.window = ctypes.c_void_p(sdl.SDL_CreateWindow(
            os.fsencode(options.title), CENTRED, CENTRED, *map(int, options.size.split("x")),
            FULLSCREEN_DESKTOP if options.fullscreen else 0))
        assert self.window, sdl.SDL_GetError()
        sdl.SDL_ShowCursor(not options.hidden)
        self.draw()

    def draw(self):
        surface = ctypes.c_void_p(self.sdl.SDL_GetWindowSurface(self.window))
        assert surface, self.sdl.SDL_GetError()
        self.sdl.SDL_FillRect(surface, None, 0xff00ff00)
        self.sdl.SDL_UpdateWindowSurface(self.window)

    def handle_events(self):
        event, types = (ctypes.c_uint32 * 16)(), set()
        while self.sdl.SDL_PollEvent(event):
            types.add(event[0])
        if QUIT in types:
            raise SystemExit
        if WINDOW_EVENT in types:
            self.draw()

    def obey(self, line):
        word, _, text = line.partition(b" ")
        function, *arguments = {
            b"ready": (self.sdl.SDL_PumpEvents,),
            b"show": (self.sdl.SDL_ShowCursor, 1),
            b"hide": (self.sdl.SDL_ShowCursor, 0),
            b"relative": (self.sdl.SDL_SetRelativeMouseMode, 1),
            b"absolute": (self.sdl.SDL_SetRelativeMouseMode, 0),
            b"fullscreen": (self.sdl.SDL_SetWindowFullscreen, self.window, FULLSCREEN_DESKTOP),
            b"windowed": (self.sdl.SDL_SetWindowFullscreen, self.window, 0),
            b"title": (self.sdl.SDL_SetWindowTitle, self.window, text),
            b"quit": (self.sdl.SDL_PushEvent, (ctypes.c_uint32 * 16)(QUIT)),
        }[word]
        before = time.monotonic_ns() // 1000
        function(*arguments)
        print(word.decode(), before, flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--class", dest="name", default="game")
    parser.add_argument("--title", default="A game")
    parser.add_argument("--size", default="640x400")
    for flag in ("--fullscreen", "--hidden", "--wayland"):
        parser.add_argument(flag, action="store_true")
    window = Window(parser.parse_args())

    signalled, by_signal = os.pipe()
    signal.signal(signal.SIGUSR1, lambda *_: os.write(by_signal, b"show\n"))
    signal.signal(signal.SIGUSR2, lambda *_: os.write(by_signal, b"hide\n"))
    unread = {0: b"", signalled: b""}
    window.obey(b"ready")
    while True:
        window.handle_events()
        for fd in select.select(list(unread), [], [], FRAME)[0]:
            if not (data := os.read(fd, 65536)):
                del unread[fd]
                continue
            *lines, unread[fd] = (unread[fd] + data).split(b"\n")
            for line in lines:
                window.obey(line)


if __name__ == "__main__":
    main()
