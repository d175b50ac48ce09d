# The linker takes an object's symbols before a library's, so the real devices.c is left out.
daemon_without_devices = declare_dependency(
  sources: files('no_devices.c'),
  include_directories: '.',
  dependencies: daemon,
)

executable('zinputd-without-devices',
  objects: zinputd.extract_objects('main.c'),
  dependencies: daemon_without_devices,
)

test('requests',
  executable('test-requests', 'test_requests.c', dependencies: [unit_runner, daemon_without_devices]),
  timeout: 300,
)

test('cursor',
  executable('test-cursor', 'test_cursor.c', dependencies: [unit_runner, daemon_output]),
  timeout: 300,
)
