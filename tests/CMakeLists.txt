find_package(GTest REQUIRED)
include(GoogleTest)

function(ratrun_tests name)
  ratrun_sources(sources ${ARGN})
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_include_directories(${name} PRIVATE .)
  target_compile_definitions(${name} PRIVATE RATRUN_SOURCE="${PROJECT_SOURCE_DIR}")
  # Tests take longer to optimise than to run.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE GTest::gmock)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

# No Qt is linked into these.
ratrun_tests(engine_tests maze generate search routes formats game judge lab)
target_link_libraries(engine_tests PRIVATE ratrun_game ratrun_lab GTest::gtest_main)
target_precompile_headers(engine_tests PRIVATE <gmock/gmock.h> <stop_token>)
# These search whole games.
set_source_files_properties(game/campaign_test.cpp game/pieces_test.cpp PROPERTIES COMPILE_OPTIONS -O1
                            SKIP_PRECOMPILE_HEADERS ON)
ratrun_tests(flow_tests open book flows)
target_link_libraries(flow_tests PRIVATE ratrun_flows GTest::gtest_main)
target_precompile_headers(flow_tests REUSE_FROM engine_tests)

find_package(Qt6 REQUIRED COMPONENTS Test)
ratrun_tests(app_tests support qt cli desktop promises threads)
target_include_directories(app_tests PRIVATE support/released)
set_source_files_properties(promises/levels_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "-include;${CMAKE_CURRENT_SOURCE_DIR}/support/released/cell_saves.hpp")
target_sources(app_tests PRIVATE fuzz/corpus_test.cpp fuzz/targets.cpp)
target_compile_definitions(app_tests PRIVATE RATRUN_SANITIZED=$<IF:$<BOOL:${RATRUN_SANITIZED}>,true,false>)
target_link_libraries(app_tests PRIVATE ratrun_desktop Qt6::Test PkgConfig::mixer)
target_precompile_headers(app_tests PRIVATE <gmock/gmock.h> <QtWidgets> <QTest>)
add_dependencies(app_tests programs)

# Only what uses threads, so that ThreadSanitizer's build is small.
add_executable(thread_tests EXCLUDE_FROM_ALL threads/threads_test.cpp routes/routes_test.cpp ../src/qt/workers.cpp)
target_include_directories(thread_tests PRIVATE . ../src)
target_compile_options(thread_tests PRIVATE -O0)
target_link_libraries(thread_tests PRIVATE ratrun_text GTest::gmock GTest::gtest_main)

add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/targets.cpp)
target_include_directories(fuzzer PRIVATE .)
target_link_libraries(fuzzer PRIVATE ratrun_qt)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

foreach(example starter tower_defence)
  add_executable(${example} ../examples/${example}.cpp)
  set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
target_link_libraries(tower_defence PRIVATE ratrun::ratrun)
add_test(NAME Examples.TowerDefence COMMAND tower_defence)
