find_package(CLI11 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(curses REQUIRED IMPORTED_TARGET ncursesw)

ratrun_sources(sources cli terminal)
add_executable(ratrun_cli ${sources})
set_target_properties(ratrun_cli PROPERTIES OUTPUT_NAME ratrun)
target_include_directories(ratrun_cli PRIVATE .)
target_compile_definitions(ratrun_cli PRIVATE RATRUN_VERSION="${PROJECT_VERSION}")
target_link_libraries(ratrun_cli PRIVATE ratrun_paint CLI11::CLI11 PkgConfig::curses)
target_precompile_headers(ratrun_cli PRIVATE <QImage> <stop_token> <iostream>)
# Parsing arguments takes no time to run, but CLI11 takes long to optimise.
set_source_files_properties(cli/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

pkg_check_modules(mixer REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer alsa xkbcommon-x11)

# A library, so that tests and benchmarks can drive the real window.
ratrun_sources(sources desktop/audio desktop/lab desktop/play desktop/print desktop/screens desktop/ui)
add_library(ratrun_desktop STATIC desktop/window.cpp ${sources})
target_include_directories(ratrun_desktop PUBLIC .)
target_link_libraries(ratrun_desktop PUBLIC ratrun_paint Qt6::Widgets PRIVATE Qt6::PrintSupport PkgConfig::mixer)
target_precompile_headers(ratrun_desktop PRIVATE <QtWidgets> <future> <stop_token>)
# Widgets spend their time inside Qt, so the quicker build is worth more than the optimiser.
target_compile_options(ratrun_desktop PRIVATE -O1)

add_executable(ratrun-game desktop/main.cpp)
target_compile_definitions(ratrun-game PRIVATE RATRUN_VERSION="${PROJECT_VERSION}")
target_link_libraries(ratrun-game PRIVATE ratrun_desktop)

add_custom_target(programs DEPENDS ratrun_cli ratrun-game translations)
