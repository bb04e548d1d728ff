find_package(fmt REQUIRED)
find_package(Boost REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET libtcod igraph)

ratrun_sources(sources .)
add_executable(ratrun-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(ratrun-bench PRIVATE ratrun_desktop fmt::fmt nlohmann_json::nlohmann_json Boost::headers PkgConfig::peers)
add_dependencies(ratrun-bench programs)
