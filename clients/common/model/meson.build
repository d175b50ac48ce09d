# The document and its edits. It needs neither GTK nor a display.
uses = [draw_kinds, lib_engine, lib_host, lib_import, lib_lint]
editor_model = declare_dependency(
  link_with: static_library('editor-model',
    'contexts.c', 'document.c', 'edits.c', 'labels.c', 'namesakes.c', 'placement.c', 'presets.c', 'source.c',
    'steadiness.c', 'storage.c', 'trial.c', 'values.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
