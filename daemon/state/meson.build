# struct daemon, which holds the rooms, and what is read or saved of it.
needs = [daemon_input, daemon_output, daemon_seat, daemon_server]
daemon_state = declare_dependency(
  link_with: static_library('daemon-state',
    'config.c',
    'layers.c',
    'saved.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
