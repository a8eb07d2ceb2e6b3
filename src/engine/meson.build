engine_sources = files(
  'krait-clock.c',
  'krait-ghost.c',
  'krait-playback.c',
  'krait-probe.c',
  'krait-replay.c',
  'krait-session.c',
  'krait-sim.c',
  'krait-ticker.c',
  'krait-timeline-keys.c',
  'krait-timeline.c',
)

engine = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: core),
  include_directories: '.',
  dependencies: core,
)
