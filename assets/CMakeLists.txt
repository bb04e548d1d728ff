# The build tree is laid out like an installation, so the programs find their data in one way.
set(data_folder ${PROJECT_BINARY_DIR}/share/ratrun)
file(MAKE_DIRECTORY ${data_folder})
foreach(folder themes ui)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${data_folder}/${folder} SYMBOLIC)
endforeach()

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB sources CONFIGURE_DEPENDS translations/*.ts)
file(MAKE_DIRECTORY ${data_folder}/translations)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  set(output ${data_folder}/translations/${name}.qm)
  add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${source} -qm ${output}
                     DEPENDS ${source})
  list(APPEND compiled ${output})
endforeach()
add_custom_target(translations ALL DEPENDS ${compiled})
