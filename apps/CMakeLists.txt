find_package(CLI11 REQUIRED)

ratrun_sources(sources cli)
add_executable(ratrun_cli ${sources})
set_target_properties(ratrun_cli PROPERTIES OUTPUT_NAME ratrun)
target_include_directories(ratrun_cli PRIVATE .)
target_compile_definitions(ratrun_cli PRIVATE RATRUN_VERSION="${PROJECT_VERSION}")
target_link_libraries(ratrun_cli PRIVATE ratrun_files CLI11::CLI11)
target_precompile_headers(ratrun_cli PRIVATE <QImage> <stop_token> <iostream>)
# Parsing arguments takes no time to run, but CLI11 takes long to optimise.
set_source_files_properties(cli/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

add_custom_target(programs DEPENDS ratrun_cli)
