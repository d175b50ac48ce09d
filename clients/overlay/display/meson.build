# The surface over the game, on Wayland, X11 and gamescope.
wayland_scanner = find_program('wayland-scanner', native: true)
wayland_protocols = dependency('wayland-protocols').get_variable('pkgdatadir')
protocols = []
foreach protocol : ['layer-shell.xml', wayland_protocols / 'stable/viewporter/viewporter.xml']
  foreach kind, output : {'client-header': '@BASENAME@.h', 'private-code': '@BASENAME@.c'}
    protocols += custom_target(input: protocol, output: output,
      command: [wayland_scanner, kind, '@INPUT@', '@OUTPUT@'],
    )
  endforeach
endforeach

overlay_display = declare_dependency(
  link_with: static_library('overlay-display',
    'gamescope.c', 'wayland.c', 'wayland_layer.c', 'x11.c', 'x11_window.c',
    protocols,
    dependencies: [
      draw,
      dependency('cairo-xlib'),
      dependency('wayland-client', version: '>= 1.20'),
      dependency('x11'),
      dependency('xext'),
      dependency('xfixes'),
      dependency('xrandr'),
    ],
  ),
  include_directories: '.',
  dependencies: draw,
)
