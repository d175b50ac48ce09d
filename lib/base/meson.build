uses = [public_header, libm, libevdev, jansson]
base_library = static_library('base',
  'key_label.c',
  'keys.c',
  'orientation.c',
  'problem.c',
  'text.c',
  'util.c',
  dependencies: [uses, utf8proc],
  kwargs: for_shared_library,
)
lib_base = declare_dependency(link_with: base_library, include_directories: '.', dependencies: uses)
