uses = [lib_map, lib_store, lib_output]
state_library = static_library('state',
  'screen.c',
  'state.c',
  dependencies: uses,
  kwargs: for_shared_library,
)
lib_state = declare_dependency(link_with: state_library, include_directories: '.', dependencies: uses)
