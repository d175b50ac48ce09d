uses = [lib_base]
output_library = static_library('output',
  'hold.c',
  'output.c',
  'output_analog.c',
  'output_contacts.c',
  'output_keys.c',
  dependencies: uses,
  kwargs: for_shared_library,
)
lib_output = declare_dependency(link_with: output_library, include_directories: '.', dependencies: uses)
