sources = ['behaviours.c', 'common.c', 'drag_gestures.c']
foreach kind : kinds
  sources += kind + '.c'
endforeach

uses = [lib_state]
controls_library = static_library('controls',
  sources,
  dependencies: uses,
  kwargs: for_shared_library,
)
lib_controls = declare_dependency(link_with: controls_library, include_directories: '.', dependencies: uses)
