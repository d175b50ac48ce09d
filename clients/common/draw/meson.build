# Whole maps, drawn at once or kept from frame to frame.
uses = [paint, lib_host]
draw = declare_dependency(
  link_with: static_library('draw',
    'draw.c',
    'notice.c',
    'paint.c',
    'parts.c',
    'scene.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
