find_package(Python 3.10 COMPONENTS Interpreter Development.Module
             OPTIONAL_COMPONENTS Development.SABIModule)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Ratrun needs Python 3.10 or later with its headers. On Debian: apt install python3-dev")
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
# Our warnings are for our own code.
get_directory_property(own_options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
find_package(nanobind 2.5 CONFIG REQUIRED)

ratrun_sources(sources engine)
nanobind_add_module(_engine STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
set_target_properties(_engine PROPERTIES UNITY_BUILD ON)
target_compile_options(_engine PRIVATE ${own_options})
target_include_directories(_engine PRIVATE .)
target_compile_definitions(_engine PRIVATE RATRUN_VERSION="${PROJECT_VERSION}")
target_link_libraries(_engine PRIVATE ratrun_views)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(_engine PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()
install(TARGETS _engine LIBRARY DESTINATION ratrun)
