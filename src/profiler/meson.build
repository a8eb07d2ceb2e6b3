profiler = declare_dependency()
