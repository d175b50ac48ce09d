daemon_folders = include_directories(
  '.', 'common', 'events', 'input', 'output', 'seat', 'server', 'state',
)

# The parts that need no device, so that unit tests and fuzzers can link them.
daemon_logic = declare_dependency(
  link_with: static_library('daemon-logic',
    'server/channel.c',
    'state/config.c',
    'state/layers.c',
    'input/mounting.c',
    include_directories: daemon_folders,
    dependencies: internal,
  ),
  include_directories: daemon_folders,
  dependencies: internal,
)

# The protocol's fuzzer links these too, with stand-ins for the devices and the log.
daemon_sources = files(
  'events/claims.c',
  'input/corners.c',
  'policy/policy.c',
  'input/grab.c',
  'input/hotplug.c',
  'server/listener.c',
  'seat/logind.c',
  'common/loop.c',
  'requests/map_requests.c',
  'events/recording.c',
  'output/reports.c',
  'requests/requests.c',
  'state/saved.c',
  'seat/seat.c',
  'server/server.c',
  'startup.c',
  'events/status.c',
  'input/touches.c',
  'input/input.c',
  'events/watchers.c',
)

zinputd = executable('zinputd', 'output/devices.c', 'common/log.c', 'main.c', daemon_sources,
  dependencies: [daemon_logic, libinput, libudev, libsystemd],
  install: true,
)
