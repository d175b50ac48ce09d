# What each kind of control looks like. A kind with no file here does not build.
sources = ['part.c']
foreach kind : kinds
  sources += kind + '.c'
endforeach

uses = [paint]
draw_kinds = declare_dependency(
  link_with: static_library('draw-kinds', sources, dependencies: uses),
  include_directories: '.',
  dependencies: uses,
)
