uses = [lib_map]
import_library = static_library('import',
  'import.c',
  'layout.c',
  'layout_overlaps.c',
  'layout_writer.c',
  'winlator.c',
  'winlator_bindings.c',
  'winlator_elements.c',
  dependencies: uses,
)
lib_import = declare_dependency(link_with: import_library, include_directories: '.', dependencies: uses)
