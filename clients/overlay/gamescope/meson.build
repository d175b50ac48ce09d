# What is particular to gamescope, and needs no window of ours.
protocols = []
foreach kind, output : scanned
  protocols += custom_target(input: 'protocols.xml', output: output,
    command: [wayland_scanner, kind, '@INPUT@', '@OUTPUT@'],
  )
endforeach

uses = [lib_base, dependency('cairo'), dependency('glib-2.0')]
overlay_gamescope = declare_dependency(
  link_with: static_library('overlay-gamescope', 'blend.c', 'flags.c', 'picture.c', 'socket.c', protocols,
    dependencies: [uses, wayland_client, dependency('xcb')],
  ),
  include_directories: '.',
  dependencies: uses,
)
