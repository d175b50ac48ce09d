# Speaking to the daemon. zinputctl uses it too, so it has no GLib.
uses = [lib_client]
daemon_link = declare_dependency(
  link_with: static_library('daemon-link', 'keeper.c', 'link.c', 'link_status.c', dependencies: uses),
  include_directories: '.',
  dependencies: uses,
)
