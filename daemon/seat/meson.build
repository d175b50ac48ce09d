# What logind says.
needs = [daemon_common, libsystemd]
daemon_seat = declare_dependency(
  link_with: static_library('daemon-seat',
    'logind.c',
    'seat.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
