subdir('store')
subdir('output')
subdir('state')
subdir('controls')

uses = [lib_map, lib_store]
engine_library = static_library('engine',
  'actions.c',
  'aliases.c',
  'claims.c',
  'contexts.c',
  'engine.c',
  'fingers.c',
  'touches.c',
  dependencies: [uses, lib_controls],
  kwargs: for_shared_library,
)
lib_engine = declare_dependency(link_with: engine_library, include_directories: '.', dependencies: uses)
