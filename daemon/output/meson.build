# From the engine to uinput.
needs = [daemon_common, lib_engine, libevdev, jansson]
daemon_output = declare_dependency(
  link_with: static_library('daemon-output',
    'devices.c',
    'reports.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
