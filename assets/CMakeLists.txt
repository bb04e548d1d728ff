# The build tree is laid out like an installation, so the programs find their data in one way.
set(data_folder ${PROJECT_BINARY_DIR}/share/ratrun)
file(MAKE_DIRECTORY ${data_folder})
foreach(folder themes ui)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${data_folder}/${folder} SYMBOLIC)
endforeach()
