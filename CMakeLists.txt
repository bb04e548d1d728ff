cmake_minimum_required(VERSION 3.25)
project(ratrun VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "A maze game on a fast maze engine")

option(RATRUN_APPS "Build the command line and the game (needs Qt, SDL2_mixer, giflib, qrcodegen and ncurses)"
       ${PROJECT_IS_TOP_LEVEL})
option(RATRUN_PYTHON "Build the Python module; pip sets this" OFF)
option(RATRUN_TESTS "Build the tests" OFF)
option(RATRUN_BENCH "Build the benchmarks" OFF)
option(RATRUN_SANITIZED "The build has AddressSanitizer" OFF)
# Only where the project is tested, since another compiler may have warnings of its own.
string(REGEX MATCH "^GNU 12\\." is_tested_compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
include(CMakeDependentOption)
cmake_dependent_option(RATRUN_WERROR "Treat warnings as errors" ON "PROJECT_IS_TOP_LEVEL;is_tested_compiler" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Clang 19 finds GCC 12's own std::stable_sort deprecated.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
                    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
                    $<$<BOOL:${RATRUN_WERROR}>:-Werror>)

# The C++ files in these folders; a new file needs no line here.
function(ratrun_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

if(PROJECT_IS_TOP_LEVEL)
  include(GNUInstallDirs)
endif()
if(EMSCRIPTEN)
  include(apps/web/engine/libraries.cmake)
endif()
add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(apps/web/engine)
  return()
endif()
if(RATRUN_PYTHON)
  add_subdirectory(apps/python)
endif()
if(RATRUN_APPS)
  add_subdirectory(assets)
  add_subdirectory(apps)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD)
  add_subdirectory(packaging)
endif()
if(RATRUN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(RATRUN_BENCH)
  add_subdirectory(bench)
endif()
