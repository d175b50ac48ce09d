# What each command does.
needs = [daemon_policy]
daemon_requests = declare_dependency(
  link_with: static_library('daemon-requests',
    'map_requests.c',
    'requests.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
