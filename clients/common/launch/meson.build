launch = declare_dependency(
  link_with: static_library('launch', 'detach.c', 'launch_option.c', 'overlay_start.c',
    dependencies: [lib_client, lib_host],
  ),
  include_directories: '.',
)
