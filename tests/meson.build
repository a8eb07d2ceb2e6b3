test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})

# The system's own Python comes first, since it has the distribution's modules.
python = find_program('/usr/bin/python3', 'python3')
test_env.set('KRAIT', krait.full_path())
test_env.set('KRAIT_TOOL', krait_tool.full_path())
test_env.set('PYTHONPATH', meson.current_source_dir() / 'support')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')

subdir('support')

# A folder adds its GTest programs as [name, sources, dependencies], and its Python files.
unit_tests = []
script_tests = []

subdir('project')
subdir('snake')
subdir('engine')
subdir('store')
subdir('render')
subdir('tool')
subdir('window')
subdir('replays')
subdir('sharing')
subdir('editor')
subdir('levels')
subdir('profiler')
subdir('flatpak')
subdir('desktop')
subdir('daily')
subdir('arcade')

foreach unit : unit_tests
  program = executable('test-' + unit[0], unit[1], dependencies: [unit[2], support])
  test(unit[0], program, env: test_env, suite: 'unit', timeout: 300)
endforeach

foreach script : script_tests
  test(import('fs').stem(script).replace('test_', ''), python,
    args: script,
    depends: programs,
    env: test_env,
    suite: 'scripts',
    timeout: 900,
  )
endforeach
