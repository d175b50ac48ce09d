uses = [lib_protocol]
client_library = static_library('client',
  'client.c',
  'client_connection.c',
  dependencies: uses,
  kwargs: for_shared_library,
)
lib_client = declare_dependency(link_with: client_library, include_directories: '.', dependencies: uses)
