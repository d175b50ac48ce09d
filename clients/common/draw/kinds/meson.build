# What each kind of control looks like. A kind with no file here does not build.
uses = [paint]
draw_kinds = declare_dependency(
  link_with: static_library('draw-kinds', 'key.c', 'part.c', kind_sources, dependencies: uses),
  include_directories: '.',
  dependencies: uses,
)
