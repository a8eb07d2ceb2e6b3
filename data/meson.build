subdir('levels')
