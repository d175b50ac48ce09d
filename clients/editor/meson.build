subdir('ui')
subdir('pages')

editor = executable('zinput-editor', 'main.c', editor_style, dependencies: [editor_pages, launch], install: true)

configure_file(input: 'zinput-editor.desktop.in', output: 'zinput-editor.desktop',
  configuration: {'bindir': bindir},
  install_dir: get_option('datadir') / 'applications',
)
install_data('zinput-editor.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
