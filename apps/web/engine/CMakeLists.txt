function(ratrun_engine name)
  add_executable(${name}_web ${ARGN})
  set_target_properties(${name}_web PROPERTIES OUTPUT_NAME ${name})
  target_include_directories(${name}_web PRIVATE .)
  target_link_libraries(${name}_web PRIVATE ratrun_flows nlohmann_json::nlohmann_json embind)
  target_compile_options(${name}_web PRIVATE -Oz)
  target_link_options(${name}_web PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ratrun_engine(ratrun ${sources})
ratrun_engine(tools tools/tools.cpp)
