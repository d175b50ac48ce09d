# Plates, text and icons, with cairo.
uses = [lib_map, dependency('pangocairo'), dependency('libpng')]
paint = declare_dependency(
  link_with: static_library('paint',
    'caption.c', 'face.c', 'icon_set.c', 'icons.c', 'interface_glyphs.c', 'label.c', 'paint.c', 'pictures.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
