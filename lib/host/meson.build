uses = [lib_client]
host_library = static_library('host',
  'map_files.c',
  'screen_size.c',
  dependencies: uses,
)
lib_host = declare_dependency(link_with: host_library, include_directories: '.', dependencies: uses)
