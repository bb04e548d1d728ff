# The build tree is laid out like an installation, so the programs find their data in one way.
set(data_folder ${PROJECT_BINARY_DIR}/share/ratrun)
file(MAKE_DIRECTORY ${data_folder})
foreach(folder themes ui)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${data_folder}/${folder} SYMBOLIC)
endforeach()

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB sources CONFIGURE_DEPENDS translations/*.ts)
set_source_files_properties(${sources} PROPERTIES OUTPUT_LOCATION ${data_folder}/translations)
qt_add_translation(compiled ${sources} OPTIONS -silent)
add_custom_target(translations ALL DEPENDS ${compiled})
