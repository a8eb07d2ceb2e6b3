fuzz_sources = files('seeds.c', 'targets.c')
fuzz_dependencies = [editor, profiler, dependency('zlib')]

unit_tests += [['fuzz-targets', [files('test-targets.c'), fuzz_sources], fuzz_dependencies]]

# It links only in the build that `run` sets up.
executable('fuzzer', 'fuzzer.c', fuzz_sources,
  dependencies: [fuzz_dependencies, support],
  link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=krait_session_is_over'],
  build_by_default: false,
)
