# Without -Dfuzzers they are not built, but compile_commands.json has their flags, for the linter.
fuzzing = get_option('fuzzers')

fuzz_support = declare_dependency(
  link_with: static_library('fuzz-support', 'fuzz.c', dependencies: internal, build_by_default: fuzzing),
  link_args: '-fsanitize=fuzzer',
  dependencies: daemon,
)

# The runs are those of the short test. The seeds are in the script.
fuzzers = {
  'config': {'runs': 20000},
  'import': {'runs': 5000},
  'map': {'runs': 3000},
  'protocol': {'runs': 3000, 'dependencies': daemon_without_devices},
  'trace': {'runs': 10000},
}
foreach name, fuzzer : fuzzers
  program = executable('fuzz-' + name, name + '.c',
    dependencies: [fuzz_support, fuzzer.get('dependencies', [])],
    build_by_default: fuzzing,
  )
  if fuzzing
    test('fuzz-' + name, find_program('run'),
      args: [program, '-seed=1', '-runs=@0@'.format(fuzzer['runs'])],
      suite: 'fuzz',
      timeout: 300,
    )
  endif
endforeach
