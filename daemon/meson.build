subdir('common')

# The rooms. They know nothing of each other, and report through hooks.
subdir('input')
subdir('output')
subdir('seat')
subdir('server')

# Each of these may use all that stands above it.
subdir('state')
subdir('events')
subdir('policy')
subdir('requests')

# All but main(), so that tests can link it.
daemon = declare_dependency(
  link_with: static_library('daemon', 'daemon.c', 'startup.c', dependencies: daemon_requests),
  include_directories: '.',
  dependencies: daemon_requests,
)

zinputd = executable('zinputd', 'main.c', dependencies: daemon, install: true)
