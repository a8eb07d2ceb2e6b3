editor = declare_dependency()
