# The quick menu's pages. They need neither the daemon nor a display.
uses = [draw, editor_model, lib_protocol, dependency('threads')]
overlay_menu = declare_dependency(
  link_with: static_library('overlay-menu',
    'arrange_document.c', 'arrange_page.c', 'arrange_saving.c', 'arrange_toolbar.c', 'arrange_tools.c',
    'arrange_touches.c', 'chore.c', 'dialog.c', 'easel.c', 'furniture.c', 'keys_page.c', 'layouts_page.c', 'looks.c',
    'menu.c', 'offering.c', 'picker_page.c', 'presses.c', 'scout.c', 'shelf.c', 'sprites.c', 'steps_page.c',
    'tuning_page.c', 'widget_list.c',
    dependencies: uses,
  ),
  include_directories: '.',
  dependencies: uses,
)
