wayland_client = dependency('wayland-client', version: '>= 1.20')
wayland_scanner = find_program('wayland-scanner', native: true)
scanned = {'client-header': '@BASENAME@.h', 'private-code': '@BASENAME@.c'}
subdir('gamescope')
subdir('display')

# The parts that the unit tests link too.
uses = [daemon_link, overlay_display]
overlay_logic = declare_dependency(
  link_with: static_library('overlay-logic', 'feed.c', 'panel.c', 'stage.c', dependencies: uses),
  include_directories: '.',
  dependencies: uses,
)

overlay = executable('zinput-overlay', 'main.c', 'overlay.c', 'render.c',
  dependencies: [overlay_logic, lib_host],
  install: true,
)

foreach name, folder : {
  'zinput-overlay.service': prefix / 'lib/systemd/user',
  'zinput-overlay.desktop': sysconfdir / 'xdg/autostart',
}
  configure_file(input: name + '.in', output: name, configuration: {'bindir': bindir}, install_dir: folder)
endforeach
