# From libinput to the engine.
needs = [daemon_common, lib_engine, lib_host, libinput, libudev]
daemon_input = declare_dependency(
  link_with: static_library('daemon-input',
    'corners.c',
    'grab.c',
    'hotplug.c',
    'input.c',
    'mounting.c',
    'touches.c',
    'touchscreen.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
