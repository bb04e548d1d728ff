find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(curses REQUIRED IMPORTED_TARGET ncursesw)

ratrun_sources(sources cli terminal)
add_executable(ratrun_cli ${sources})
set_target_properties(ratrun_cli PROPERTIES OUTPUT_NAME ratrun UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(ratrun_cli PRIVATE .)
target_compile_definitions(ratrun_cli PRIVATE RATRUN_VERSION="${PROJECT_VERSION}")
target_link_libraries(ratrun_cli PRIVATE ratrun_qt CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::curses
                      ZLIB::ZLIB)
# Parsing arguments takes no time to run, but CLI11 takes long to optimise.
set_source_files_properties(cli/options.cpp PROPERTIES COMPILE_OPTIONS -O0)

pkg_check_modules(mixer REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer alsa xkbcommon-x11)

# A library, so that tests and benchmarks can drive the real window.
ratrun_sources(sources desktop)
list(FILTER sources EXCLUDE REGEX "main.cpp$")
add_library(ratrun_desktop STATIC ${sources})
target_include_directories(ratrun_desktop PUBLIC .)
target_link_libraries(ratrun_desktop PUBLIC ratrun_qt Qt6::Widgets PRIVATE Qt6::PrintSupport PkgConfig::mixer)
set_target_properties(ratrun_desktop PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Widgets spend their time inside Qt, so the quicker build is worth more than the optimiser.
target_compile_options(ratrun_desktop PRIVATE -O1)

add_executable(ratrun-game desktop/main.cpp)
target_compile_definitions(ratrun-game PRIVATE RATRUN_VERSION="${PROJECT_VERSION}")
target_link_libraries(ratrun-game PRIVATE ratrun_desktop)

add_custom_target(programs DEPENDS ratrun_cli ratrun-game)
