# What clients are told.
needs = [daemon_state, lib_trace]
daemon_events = declare_dependency(
  link_with: static_library('daemon-events',
    'claims.c',
    'recording.c',
    'status.c',
    'watchers.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
