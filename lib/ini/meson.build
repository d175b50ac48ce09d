uses = [lib_base]
ini_library = static_library('ini',
  'ini_file.c',
  'ini_value.c',
  'option.c',
  'option_keys.c',
  'option_lengths.c',
  dependencies: [uses, inih],
  kwargs: for_shared_library,
)
lib_ini = declare_dependency(link_with: ini_library, include_directories: '.', dependencies: uses)
