# Plates, text and icons, with cairo.
uses = [lib_map, dependency('pangocairo')]
paint = declare_dependency(
  link_with: static_library('paint',
    'caption.c', 'icon_set.c', 'icons.c', 'interface_glyphs.c', 'label.c', 'paint.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
