# Waiting, the log, and what else several rooms need.
needs = [lib_base]
daemon_common = declare_dependency(
  link_with: static_library('daemon-common',
    'log.c',
    'loop.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
