include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ratrun)
install(TARGETS ratrun EXPORT ratrun-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/ratrun TYPE INCLUDE)
install(EXPORT ratrun-targets NAMESPACE ratrun:: DESTINATION ${config_folder})
# Every release keeps the promises of those before it, whatever its number.
write_basic_package_version_file(ratrun-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ratrun-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/ratrun-config-version.cmake
        DESTINATION ${config_folder})
install(FILES ../LICENSE TYPE DOC RENAME copyright)

if(NOT RATRUN_APPS)
  return()
endif()

# The programs look for ../share/ratrun from their own folder, so any prefix works.
install(TARGETS ratrun_cli ratrun-game DESTINATION bin)
install(DIRECTORY ../assets/themes ../assets/ui DESTINATION share/ratrun)
install(FILES ratrun.desktop DESTINATION share/applications)
install(FILES org.ratrun.Ratrun.metainfo.xml DESTINATION share/metainfo)
install(FILES ../assets/ui/ratrun.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ratrun.6 ratrun-game.6 DESTINATION share/man/man6)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME ratrun)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../README.md ../README.zh-CN.md TYPE DOC)

# What is loaded at run time, which dpkg-shlibdeps cannot see.
file(STRINGS ../tools/packages.sh run_packages REGEX "^run_packages=")
string(REGEX REPLACE ".*\\((.*)\\)" "\\1" run_packages "${run_packages}")
string(REPLACE " " ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${run_packages}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ratrun project")
set(CPACK_PACKAGE_DESCRIPTION
    "Walk a mouse past cats to the cheese, watch search algorithms step by step,\nprint puzzle books, and solve or count the routes of any grid.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
include(CPack)
