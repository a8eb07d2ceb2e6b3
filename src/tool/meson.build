tool_sources = files(
  'main.c',
  'tool-check.c',
  'tool-code.c',
  'tool-convert.c',
  'tool-export.c',
  'tool-profile.c',
  'tool-report.c',
  'tool-run.c',
  'tool.c',
)

krait_tool = executable('krait-tool', tool_sources,
  c_args: locale_arg,
  dependencies: [store, editor, export, profiler],
  install: true,
)
