sharing_runs = files('runs.c')

benchmark('sharing',
  executable('bench-sharing', 'bench-sharing.c', sharing_runs,
    dependencies: [encoders, export, support],
  ),
  timeout: 300,
)
