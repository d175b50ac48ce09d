lib_kinds = declare_dependency(include_directories: '.', dependencies: lib_ini)
