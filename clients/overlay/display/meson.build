# The surface over the game, on Wayland, X11 and gamescope.
wayland_protocols = dependency('wayland-protocols').get_variable('pkgdatadir')
protocols = []
foreach protocol : ['layer-shell.xml', wayland_protocols / 'stable/viewporter/viewporter.xml']
  foreach kind, output : scanned
    protocols += custom_target(input: protocol, output: output,
      command: [wayland_scanner, kind, '@INPUT@', '@OUTPUT@'],
    )
  endforeach
endforeach

overlay_display = declare_dependency(
  link_with: static_library('overlay-display',
    'gamescope.c', 'gamescope_screen.c', 'kernel_panel.c', 'wayland.c', 'wayland_layer.c',
    'x11.c', 'x11_touch.c', 'x11_window.c',
    protocols,
    dependencies: [
      draw,
      overlay_gamescope,
      wayland_client,
      dependency('cairo-xlib'),
      dependency('libdrm'),
      dependency('x11'),
      dependency('xext'),
      dependency('xfixes'),
      dependency('xi'),
      dependency('xrandr'),
    ],
  ),
  include_directories: '.',
  dependencies: [draw, overlay_gamescope],
)
