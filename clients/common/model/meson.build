# The document and its edits. It needs neither GTK nor a display.
uses = [draw_kinds, lib_engine, lib_host, lib_import, lib_lint, lib_offers]
editor_model = declare_dependency(
  link_with: static_library('editor-model',
    'contexts.c', 'document.c', 'drawers.c', 'edits.c', 'gestures.c', 'labels.c', 'namesakes.c', 'picking.c',
    'placement.c', 'presets.c', 'room.c', 'roster.c', 'source.c', 'steadiness.c', 'step_list.c', 'storage.c',
    'tag.c', 'trial.c', 'values.c', 'zones.c',
    'pictures.c', 'screenshots.c', 'share.c', 'writing.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
