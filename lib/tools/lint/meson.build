uses = [lib_map]
lint_library = static_library('lint',
  'lint.c',
  'lint_contexts.c',
  'lint_options.c',
  'lint_places.c',
  dependencies: uses,
)
lib_lint = declare_dependency(link_with: lint_library, include_directories: '.', dependencies: uses)
