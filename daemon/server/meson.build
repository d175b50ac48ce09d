# The socket.
needs = [daemon_common, lib_client, libsystemd]
daemon_server = declare_dependency(
  link_with: static_library('daemon-server',
    'channel.c',
    'listener.c',
    'server.c',
    dependencies: needs,
  ),
  include_directories: '.',
  dependencies: needs,
)
