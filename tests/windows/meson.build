executable('windows-probe', 'probe.c', dependencies: [overlay_windows, jansson])
