ratrun_sources(sources .)
add_executable(ratrun_web ${sources})
set_target_properties(ratrun_web PROPERTIES OUTPUT_NAME ratrun)
target_link_libraries(ratrun_web PRIVATE ratrun_flows nlohmann_json::nlohmann_json embind)
target_compile_options(ratrun_web PRIVATE -Oz)
target_link_options(ratrun_web PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB)
