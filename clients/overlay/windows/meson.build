# Which window is in front, and whether it shows its cursor.
generated = []
foreach kind, output : scanned
  generated += custom_target(input: 'foreign-toplevel.xml', output: output,
    command: [wayland_scanner, kind, '@INPUT@', '@OUTPUT@'],
  )
endforeach

script = import('fs').read('kwin.js').replace('\\', '\\\\').replace('"', '\\"').replace('\n', '\\n')
configure_file(output: 'kwin_script.h', configuration: {'KWIN_SCRIPT': '"' + script + '"'})

overlay_windows = declare_dependency(
  link_with: static_library('overlay-windows',
    'from_gamescope.c', 'from_kwin.c', 'from_wlroots.c', 'from_x11.c', 'toplevels.c', 'window_source.c',
    'windows.c', 'x_cursor.c', 'x_server.c', 'x_window.c', 'xwayland.c',
    generated,
    dependencies: [
      libsystemd,
      overlay_display,
      wayland_client,
      dependency('xcb'),
      dependency('xcb-randr'),
      dependency('xcb-res'),
      dependency('xcb-xfixes'),
    ],
  ),
  include_directories: '.',
  dependencies: overlay_display,
)
