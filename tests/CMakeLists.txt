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
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

ratrun_tests(engine_tests maze generate search routes formats game lab)
target_link_libraries(engine_tests PRIVATE ratrun_game ratrun_lab GTest::gtest_main)
target_precompile_headers(engine_tests PRIVATE <gmock/gmock.h> <stop_token>)

find_package(Qt6 REQUIRED COMPONENTS Test)
ratrun_tests(app_tests support files paint cli desktop)
target_link_libraries(app_tests PRIVATE ratrun_desktop Qt6::Test)
target_precompile_headers(app_tests PRIVATE <gmock/gmock.h> <QtWidgets> <QTest> <future>)
add_dependencies(app_tests programs)
