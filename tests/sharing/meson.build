sharing_runs = files('runs.c')

benchmark('sharing',
  executable('bench-sharing', 'bench-sharing.c', sharing_runs,
    dependencies: [encoders, export, support],
  ),
  timeout: 300,
)

unit_tests += [
  ['sharing-codes', [files('test-codes.c'), sharing_runs], []],
  ['sharing-export', [files('test-export.c'), sharing_runs], [encoders, export]],
]

programs += export_module
script_tests += files('test_convert.py', 'test_share_window.py')
