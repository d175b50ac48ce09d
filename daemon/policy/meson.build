# What follows from the state.
needs = [daemon_events]
daemon_policy = declare_dependency(
  link_with: static_library('daemon-policy',
    'policy.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
