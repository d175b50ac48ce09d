# The window and its pages.
uses = [daemon_link, draw, editor_model, editor_ui, launch]
editor_pages = declare_dependency(
  link_with: static_library('editor-pages',
    'add_sheet.c', 'canvas.c', 'canvas_marks.c', 'canvas_paint.c', 'control_list.c', 'dock.c', 'editing.c',
    'errands.c', 'home.c', 'home_list.c', 'home_offers.c', 'icon_sheet.c', 'inspector.c', 'key_sheet.c',
    'layout_sheet.c', 'menus.c', 'option_sheets.c', 'preview.c', 'quitting.c', 'remote.c', 'saving.c',
    'screenshot_sheet.c', 'sequence_sheet.c', 'settings.c', 'sharing.c', 'try_page.c', 'window.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
