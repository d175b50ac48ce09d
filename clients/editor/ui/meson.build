# Widgets and questions for fingers. They know nothing of the pages.
uses = [paint, gtk]
editor_ui = declare_dependency(
  link_with: static_library('editor-ui',
    'clipboard.c', 'file_sheet.c', 'fingers.c', 'glyphs.c', 'key_boards.c', 'key_picker.c', 'pads.c', 'sheets.c',
    'text_sheet.c', 'thumbnails.c', 'widgets.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)

# It registers itself, so it must be linked whole.
editor_style = import('gnome').compile_resources('resources', 'resources.xml')
