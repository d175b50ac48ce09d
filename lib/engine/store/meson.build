uses = [lib_kinds]
store_library = static_library('store',
  'slots.c',
  'virtual.c',
  dependencies: uses,
  kwargs: for_shared_library,
)
lib_store = declare_dependency(link_with: store_library, include_directories: '.', dependencies: uses)
