subdir('kinds')

uses = [lib_kinds]
map_library = static_library('map',
  'control.c',
  'control_set.c',
  'geometry.c',
  'keyboard.c',
  'map.c',
  'map_link.c',
  'map_read.c',
  'view.c',
  dependencies: uses,
  kwargs: for_shared_library,
)
lib_map = declare_dependency(link_with: map_library, include_directories: '.', dependencies: uses)
