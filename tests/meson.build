unit_runner = declare_dependency(
  link_with: static_library('unit-runner', 'unit/runner.c', dependencies: check),
  include_directories: 'unit',
  compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [check, internal],
)

# Each is unit/test_NAME.c, and needs only the library.
library_tests = [
  'client',
  'engine',
  'extremes',
  'keymap',
  'kinds',
  'lint_companions',
  'map',
  'protocol',
  'trace',
  'virtual',
]
foreach name : library_tests
  test(name,
    executable('test-' + name, 'unit/test_' + name + '.c', dependencies: unit_runner),
    timeout: 300,
  )
endforeach

daemon_tests = [
  'channel',
  'config',
  'layers',
  'mounting',
]
foreach name : daemon_tests
  test(name,
    executable('test-' + name, 'unit/test_' + name + '.c', dependencies: [unit_runner, daemon]),
    timeout: 300,
  )
endforeach

subdir('daemon')
subdir('games')
subdir('v1')

test('lint',
  executable('test-lint', 'unit/test_lint.c',
    c_args: '-DSHIPPED_MAPS="@0@"'.format(meson.project_source_root() / 'config/maps'),
    dependencies: unit_runner,
  ),
  timeout: 300,
)

test('properties',
  executable('test-properties', 'unit/test_properties.c', 'unit/random_play.c', dependencies: unit_runner),
  timeout: 600,
)

hand = static_library('hand', 'unit/hand.c', 'unit/random_play.c', dependencies: unit_runner)
foreach name : ['drawers', 'feel', 'keyboard', 'layout_fit', 'swipes', 'thumbs', 'tremor']
  test(name,
    executable('test-' + name, 'unit/test_' + name + '.c', link_with: hand, dependencies: unit_runner),
    timeout: 600,
  )
endforeach

test('scenarios', find_program('python3'), args: [files('scenarios/run.py'), zinputctl], protocol: 'tap', timeout: 600)

if gtk.found()
  subdir('overlay')
  subdir('keymap')
  subdir('menu')
  subdir('windows')
  subdir('editor')
  subdir('gamescope')
endif

subdir('bench')
subdir('fuzz')
