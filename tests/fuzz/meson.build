fuzz_support = static_library('fuzz-support', 'fuzz.c', dependencies: internal)

# The runs are those of the short test. The seeds are in the script.
fuzzers = {
  'config': {'runs': 20000},
  'import': {'runs': 5000},
  'map': {'runs': 3000},
  'protocol': {'runs': 3000, 'dependencies': daemon_without_devices},
  'steam': {'runs': 1500},
  'trace': {'runs': 10000},
  'vdf': {'runs': 20000},
}
foreach name, fuzzer : fuzzers
  # Every build compiles it, so that it keeps up with the code and the linter has its flags.
  code = static_library('fuzzer-' + name, name + '.c',
    dependencies: [internal, daemon, fuzzer.get('dependencies', [])],
  )
  if get_option('fuzzers')
    program = executable('fuzz-' + name,
      link_whole: code,
      link_with: fuzz_support,
      link_args: '-fsanitize=fuzzer',
      dependencies: [internal, daemon],
    )
    test('fuzz-' + name, find_program('run'),
      # Choosing inputs by entropy would take half of the time, and pays only in a long run.
      args: [program, '-seed=1', '-entropic=0', '-runs=@0@'.format(fuzzer['runs'])],
      suite: 'fuzz',
      priority: 1,
      timeout: 300,
    )
  endif
endforeach
