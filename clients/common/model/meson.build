# The document and its edits. It needs neither GTK nor a display.
uses = [draw_kinds, lib_engine, lib_host, lib_import, lib_lint, lib_offers]
editor_model = declare_dependency(
  link_with: static_library('editor-model',
    'contexts.c', 'document.c', 'drawers.c', 'edits.c', 'fitting.c', 'gestures.c', 'groups.c', 'labels.c',
    'menu_set.c', 'mirror.c', 'namesakes.c', 'picking.c', 'pictures.c', 'placement.c', 'presets.c',
    'problem_words.c', 'ready.c', 'ready_match.c', 'ready_visit.c', 'room.c', 'roster.c', 'screenshots.c',
    'seats.c', 'share.c', 'sizing.c', 'source.c', 'steadiness.c', 'step_list.c', 'storage.c', 'tag.c', 'trial.c',
    'values.c', 'words.c', 'writing.c', 'zones.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
