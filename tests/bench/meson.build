# For scripts/bench.
bench_programs = [
  executable('bench-probe', 'probe.c', dependencies: internal),
  executable('bench-stroke', 'stroke.c', dependencies: internal),
  executable('bench-relay', 'relay.c', dependencies: [libevdev, libinput]),
  shared_module('bench-allocations', 'allocations.c', name_prefix: ''),
]
alias_target('bench-programs', bench_programs)
