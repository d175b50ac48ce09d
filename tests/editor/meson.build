editor_fixtures = static_library('editor-fixtures', 'fixtures.c', dependencies: [unit_runner, editor_model])
foreach name : ['source', 'edits', 'labels', 'drawers', 'swipes', 'steps', 'steadiness', 'storage', 'properties',
                'words', 'ready', 'whole']
  test('editor-' + name,
    executable('test-' + name, 'test_' + name + '.c',
      link_with: editor_fixtures,
      dependencies: [unit_runner, editor_model, launch],
    ),
    timeout: 300,
  )
endforeach

executable('resave', 'resave.c', dependencies: editor_model)
shared_module('probe', 'probe.c', name_prefix: '', dependencies: [gtk, jansson, dependency('gio-unix-2.0')])
