# Each folder is a library that sees only the headers of those it depends on.
subdir('core')
subdir('games')
subdir('engine')
subdir('editor')
subdir('daily')
subdir('store')
subdir('profiler')
subdir('render')
subdir('export')
subdir('ui')
subdir('app')
subdir('tool')

programs = [krait, krait_tool, export_module, schemas]
alias_target('programs', programs)
