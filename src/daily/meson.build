daily = declare_dependency()
